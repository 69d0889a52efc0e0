recreo(6) "Recreo" "Juegos"

# NOMBRE

recreo - juega, califica y analiza TurtLudo, Acumula-Tesoros y Bola 9

# SINOPSIS

*recreo* [_COMANDO_] [_OPCIONES_]

# DESCRIPCIÓN

Recreo reúne tres juegos de cursos de programación. Sin comando, abre un menú.
_JUEGO_ es *turtludo*, *tesoros* o *bola9*.

# COMANDOS

*play* _JUEGO_
	Juega. Si participa una persona, la partida se guarda tras cada jugada.

*rules* [_JUEGO_]
	Muestra los juegos, o las reglas de uno como enunciado para un curso. Con
	*--out*, las escribe en una página para imprimir.

*resume* [_PARTIDA_]
	Continúa una partida guardada, o la última que quedó pendiente.

*replay* _PARTIDA_
	Recorre una partida, hacia adelante y hacia atrás.

*export* _PARTIDA_ _SALIDA_
	Escribe un registro .csv, o una imagen .svg, .png o .pdf.

*serve*
	Sirve la página, y mesas donde cada quien juega desde su dispositivo.

*join* _ENLACE_|_CÓDIGO_
	Toma asiento en una mesa, o vuelve al tuyo. Un código se busca en el último
	servidor que usaste, o en *--server*.

*check* _JUEGO_ _REGISTRO_...
	Señala la primera jugada que rompe las reglas en cada registro. Acepta
	archivos, carpetas y - para la entrada estándar.

*grade* _JUEGO_ _RUTA_...
	Ejecuta programas en Python, C, C++ o Java en un entorno aislado, y los califica.
	Un archivo es una entrega; una carpeta o un archivo comprimido es un curso.

*marks* _CARPETA_
	Abre en el navegador la mesa de corrección de un curso calificado. Con opciones,
	cambia o exporta sus notas finales.

*simulate* _JUEGO_
	Juega muchas partidas entre máquinas e informa las probabilidades.

*solve* _JUEGO_
	Calcula las probabilidades exactas de TurtLudo o el juego perfecto de Bola 9.

*review* _PARTIDA_
	Muestra el pronóstico jugada a jugada, la suerte, los dados y los errores.

# OPCIONES

*recreo* _COMANDO_ *--help* muestra las que acepta cada comando.

*--rule* _CLAVE_=_VALOR_
	Cambia una regla. Se puede repetir.

*--lively*
	Usa las reglas animadas: *roll=two* o, en Bola 9, *boost=2*.

*--players* _N_, *--seats* _A,B_, *--names* _A,B_
	Cuántos juegan, quiénes (*persona*, *fácil*, *normal* o *difícil*) y sus
	nombres. También se llaman *human*, *random*, *cpu* y *best*.

*--seed* _N_, *--dice* _6,3,1_, *--rack* "_X,Y_ ..."
	Fijan la suerte, las primeras tiradas o dónde empiezan las bolas de Bola 9.

*--practice*
	En Bola 9: sin reloj, y con cada tiro dibujado hasta el final.

*--ui* *terminal*|*plain*|*window*
	Juega a pantalla completa, en un diálogo por líneas o en una ventana.

*--speed* *slow*|*normal*|*fast*|*instant*
	La velocidad de la animación.

*--save* _ARCHIVO_, *--force*
	Guarda la partida en este archivo; lo reemplaza si ya existe.

*--server* _URL_, *--hints*
	Abre una mesa en ese servidor; permite en ella pistas y pronóstico. Con
	*join*, busca el código en ese servidor.

*--name* _NOMBRE_, *--watch*
	Entra a una mesa con este nombre, o solo a mirar.

*--lan*, *--port* _N_, *--url* _URL_, *--dir* _CARPETA_
	Deja entrar a otros dispositivos; escucha en este puerto y no en el 8620;
	pone esta dirección en los enlaces; guarda las mesas en esta carpeta. Con
	*marks*, *--port* es el puerto de la mesa de corrección.

*--codes* _LETRAS_
	Con qué pueden empezar los códigos nuevos, si varios servidores se reparten
	las mesas.

*--online*
	Abre el menú en su página de juego en línea.

*--move* _N_
	Exporta la posición tras esta jugada. 0 es el inicio.

*--games* _N_, *--threads* _N_, *--skip* _K_
	Cuántas partidas simular, con cuántos hilos y desde cuál.

*--json*, *--csv* _ARCHIVO_, *--plot* _ARCHIVO_
	Dan el resultado en JSON, como planilla de calificaciones o como gráfico.

*--separator* _SIGNO_, *--recursive*
	Qué separa las celdas de la planilla: coma, punto y coma o tab. Revisa también las carpetas interiores.

*--out* _ARCHIVO.html_, *--points* _ID_=_N_
	Escribe el enunciado. Fija cuánto vale un criterio, allí, en *grade* y en *marks*.

*--lenient*, *--strict*
	Acepta cualquier lectura razonable de la tarea original, o solo las reglas del
	enunciado. Sin estas opciones, el enunciado solo se le exige al programa que
	imprime líneas @recreo.

*--one*
	Toma una carpeta o un zip como una sola entrega.

*--report* _CARPETA_, *--worksheet* _ARCHIVO_, *--format* *vpl*|*gradescope*
	Guarda el curso en una carpeta para *marks*, con una página por estudiante;
	completa una copia de la hoja de calificaciones de Moodle; imprime las notas
	para esa plataforma.

*--again*
	Ejecuta también las entregas que el informe tiene sin cambios.

*--student* _NOMBRE_, *--set* _ID_=_N_, *--adjust* _CANTIDAD_, *--reason* _TEXTO_
	Dan tus propios puntos a un criterio de un estudiante, o ajustan su puntaje,
	por ejemplo en -10%, y dicen por qué.

*--comment* _TEXTO_, *--team* _A_,_B_,...
	Le dejan un comentario, y nombran a los integrantes que comparten la nota.

*--scale* _MÍNIMA_-_MÁXIMA_, *--pass* _NOTA_@_PORCENTAJE_
	La escala de tu institución, como 1-7 con 4@60. La carpeta la recuerda.

*--pages* _CARPETA_, *--replace*
	Escribe la página final de cada estudiante. Reemplaza las notas que ya tiene la hoja.

*--show* _N_
	Imprime la partida _N_ de una entrega, con las respuestas que recibió.

*--no-sandbox*
	Ejecuta los programas con todos tus permisos, sobre tus archivos y la red.

*--lang* *es*|*en*, *--ascii*
	Elige el idioma; usa solo caracteres de 7 bits.

*--help*, *--version*
	Muestran la ayuda o la versión.

# TECLAS

*L*, Enter o Espacio lanza el dado. Las flechas tiran, o eligen uno de dos dados. *S* paga un tesoro y *N*
retrocede. *U* deshace y *R* rehace. *H* da una pista y *O* muestra el
pronóstico. *P* o Esc pausa, *+* y *-* cambian la velocidad, *?* muestra las reglas y
*Q* sale. *Z* silencia la ventana. Tras una partida, *S* es la revancha, *V* la
repetición y *E* el análisis. Con *X* te rindes, y *F* termina una partida ya decidida.
En la primera pantalla, *G* abre «Tus partidas», que las muestra todas.

En una mesa en línea, *C* deja que la máquina juegue por quien no está, y *T*
ocupa un asiento libre o te devuelve el tuyo.

# ENTORNO

El idioma es el primero entre español e inglés que aparezca en *LANGUAGE*; si no,
lo eligen *LC_ALL*, *LC_MESSAGES* y *LANG*. *NO_COLOR* quita los colores.
Las partidas se guardan en *$XDG_STATE_HOME*/recreo; si no está definida, en
~/.local/state/recreo. Los ajustes y tu historial están en
*$XDG_CONFIG_HOME*/recreo/settings.json; en las partidas manda el idioma elegido ahí.

*RECREO_WITHOUT* nombra las herramientas que *grade* no debe usar: *windows*,
*java* o *python2*.

# ESTADO DE SALIDA

0 si todo va bien o al salir. 1 cuando *check* encuentra un registro ilegal o
sin terminar, o *grade* una entrega que no cumple o queda por revisar. 2 por un
uso incorrecto, un archivo que no se puede leer o escribir, la falta de un
entorno aislado para calificar, una mesa a la que no se puede llegar, o una entrada que termina antes que la partida.

# EJEMPLOS

```
recreo play bola9 --seats human,best
recreo serve --lan
recreo check turtludo registros/ --csv notas.csv
recreo rules turtludo --out enunciado.html
recreo grade turtludo curso.zip --report informes
recreo marks informes
recreo marks informes --scale 1-7 --pass 4@60 --csv notas.csv
```

# VÉASE TAMBIÉN

Bajo el prefijo de instalación, share/doc/recreo tiene el manual completo, y
share/recreo/recreo.html son los mismos juegos en una página web.
