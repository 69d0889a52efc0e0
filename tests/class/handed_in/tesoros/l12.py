# Mi idea: el juego se cuenta como una cronica de piratas.
# Primero se simula todo con un generador y cada paso es un capitulo.
import random
import itertools

def asignarPosicionElementos():
    mapa = [1]*8 + [2]*8 + [3]*8 + [0]*25
    random.shuffle(mapa)
    return tuple([i + 2 for i, x in enumerate(mapa) if x == k] for k in (1, 2, 3))

def LanzarDado():
    return int(random.random() * 6) + 1

def generarEstado():
    return random.choice((-1, -2, -3))

def mostrarElemento(posicion, coleccion):
    frases = ("Ve un arma oxidada.", "Ve un barril de víveres.", "Ve un tesoro que brilla.")
    vistas = [f for f, l in zip(frases, coleccion) if posicion in l]
    print(vistas[0] if vistas else "Solo ve polvo.")

def recogerElemento(estado, posicion, coleccion):
    k = abs(estado)
    if posicion in coleccion[k-1]:
        coleccion[k-1].remove(posicion)
        return k
    return 0

def mostrarMensaje(jugador):
    animo = {-1: "lleno de fortaleza", -2: "muerto de hambre", -3: "hecho un súper-héroe"}
    print("Ahora", jugador["apodo"], "descansa en la casilla", jugador["donde"], animo[jugador["animo"]] + ".")

def calcularRiqueza(armas, viveres, tesoros):
    return (armas/2 + 1)*100 + 0.5*viveres + tesoros

def capitulos(a, b):
    for yo, otro in itertools.cycle([(a, b), (b, a)]):
        yield yo, otro, LanzarDado()
        if yo["donde"] == 50:
            return

def pirata(apodo):
    return {"apodo": apodo, "donde": 1, "animo": -1, "botin": [0, 0, 0], "pisadas": {1}}

loro, pulpo = pirata("Loro"), pirata("Pulpo")
cueva = asignarPosicionElementos()
print("Érase una vez dos piratas, Loro y Pulpo, a la entrada de un corredor de 50 metros...")

for yo, otro, dado in capitulos(loro, pulpo):
    print("\n~ Le llega el turno a", yo["apodo"], "y el dado muestra", dado, "~")
    meta = yo["donde"] + dado
    if meta > 50:
        print("Chocaría con la pared, así que no se mueve.")
        mostrarMensaje(yo)
        continue
    yo["animo"] = generarEstado()
    nueva = meta not in otro["pisadas"]
    if nueva:
        print(random.choice(["Avanza con cuidado.", "Avanza silbando.", "Avanza a toda prisa."]))
    elif yo["botin"][2]:
        yo["botin"][2] -= 1
        print("Avanza y halla huellas ajenas, pero arroja un tesoro para quedarse.")
    else:
        print("¡Huellas ajenas! Del susto retrocede.")
        meta = meta - 10 if meta > 10 else 1
    yo["donde"] = meta
    yo["pisadas"].add(meta)
    mostrarMensaje(yo)
    if nueva:
        mostrarElemento(meta, cueva)
        k = recogerElemento(yo["animo"], meta, cueva)
        if k:
            yo["botin"][k-1] += 1
            print("Recoge", ("el arma", "los víveres", "el tesoro")[k-1], "sin pensarlo.")

print("\nY así termina la travesía.")
x, y = calcularRiqueza(*loro["botin"]), calcularRiqueza(*pulpo["botin"])
print("Loro juntó una riqueza de", x, "doblones y Pulpo una riqueza de", y, "doblones.")
if x == y:
    print("La historia acaba en empate.")
else:
    print("El vencedor es", "Loro." if x > y else "Pulpo.")
