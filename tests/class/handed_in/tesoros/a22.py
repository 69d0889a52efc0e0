"""
Taller de funciones
Cada jugador es una lista: [numero, casilla, estado, objetos recogidos]
"""
from random import choice, randint, sample


def asignar_posicion_elementos():
    """Devuelve las tres listas de casillas, sin repetir ninguna."""
    coleccion = []
    quedan = range(2, 51)
    while len(coleccion) < 3:
        grupo = sample(quedan, 8)
        quedan = [c for c in quedan if c not in grupo]
        coleccion.append(grupo)
    return coleccion


def lanzar_dado():
    return randint(1, 6)


def generar_estado():
    return choice(["fortaleza", "hambre", "súper-héroe"])


def tipo_en(posicion, coleccion):
    return sum(n + 1 for n in range(3) if posicion in coleccion[n])


def mostrar_elemento(posicion, coleccion):
    print("Elemento ......", ["ninguno", "armas", "víveres", "tesoros"][tipo_en(posicion, coleccion)])


def recoger_elemento(estado, posicion, coleccion):
    """1, 2 o 3 si el estado sirve para lo que hay ahí; si no, 0."""
    tipo = tipo_en(posicion, coleccion)
    if (estado, tipo) in [("fortaleza", 1), ("hambre", 2), ("súper-héroe", 3)]:
        coleccion[tipo - 1].remove(posicion)
        return tipo
    return 0


def mostrar_mensaje(jugador):
    print("Estado ........", jugador[2])
    print("Posición ......", jugador[1])


def calcular_riqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros


def quiere_pagar(jugador):
    if 3 not in jugador[3]:
        return False
    print("Esa casilla es de tu oponente. ¿Qué haces?")
    print("  a) Me deshago de un tesoro")
    print("  b) Regreso 10 casillas")
    letra = ""
    while letra not in ("a", "b"):
        letra = input("  Respuesta: ").strip().lower()
    return letra == "a"


def un_turno(jugador, coleccion, registro):
    puntos = lanzar_dado()
    llegada = jugador[1] + puntos
    print("\nJugador .......", jugador[0])
    print("Dado ..........", puntos)
    if llegada > 50:
        print("Acción ........ espera")
    else:
        jugador[2] = generar_estado()
        if registro.setdefault(llegada, jugador[0]) == jugador[0]:
            print("Acción ........ avanza")
            mostrar_elemento(llegada, coleccion)
            tipo = recoger_elemento(jugador[2], llegada, coleccion)
            if tipo:
                jugador[3].append(tipo)
                print("Recogido ...... sí")
        elif quiere_pagar(jugador):
            jugador[3].remove(3)
            print("Acción ........ avanza (deja un tesoro)")
        else:
            llegada = max(llegada - 10, 1)
            print("Acción ........ retrocede")
        jugador[1] = llegada
    mostrar_mensaje(jugador)


def simular():
    coleccion = asignar_posicion_elementos()
    jugadores = [[n, 1, generar_estado(), []] for n in (1, 2)]
    registro = {}
    i = 0
    while max(j[1] for j in jugadores) != 50:
        un_turno(jugadores[i], coleccion, registro)
        i = (i + 1) % 2
    print("\nResultado")
    ranking = []
    for numero, _, _, objetos in jugadores:
        riqueza = calcular_riqueza(objetos.count(1), objetos.count(2), objetos.count(3))
        print(f"Jugador {numero}: riqueza de {riqueza:g} puntos")
        ranking.append((riqueza, numero))
    ranking.sort()
    if ranking[0][0] == ranking[1][0]:
        print("Partida empatada.")
    else:
        print(f"Se declara ganador al jugador {ranking[1][1]}.")


repetir = "s"
while repetir == "s":
    simular()
    repetir = input("\n¿Jugar de nuevo? (s/n): ").strip().lower()[:1]
