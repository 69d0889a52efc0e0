import random

COLOR = ["Rojo", "Azul", "Amarillo", "Verde"]
SALIDA = [0, 28, 14, 42]
META = 63

def casilla(j, p):
    if p < 1 or p > 56:
        return None
    return (SALIDA[j] + p - 1) % 56 + 1

def describir(j, p):
    if p == 0:
        return "la base"
    if p == META:
        return "la meta"
    if p > 56:
        return "su flecha, cuadro " + str(p - 56)
    return "la casilla " + str(casilla(j, p))

def pasillos(pasos):
    for j in range(len(pasos)):
        linea = "." * pasos[j] + COLOR[j][:2] + "." * (META - pasos[j])
        print("  [" + linea + "]", str(pasos[j]) + "/63")

def partida():
    n = input("Cuantos jugadores seran? ")
    while not n.isdigit() or int(n) not in range(2, 5):
        n = input("No se puede. Cuantos jugadores seran? ")
    n = int(n)
    pasos = [0] * n
    j = 0
    while True:
        print()
        tecla = ""
        while tecla != "l":
            tecla = input("Jugador %d (%s), tu turno [l]: " % (j + 1, COLOR[j])).lower()
        dado = random.randint(1, 6)
        nuevo = pasos[j] + dado
        print("Sacaste", dado)
        if nuevo > META:
            print("Te sobran", nuevo - META, "asi que te devuelves")
            nuevo = META - (nuevo - META)
        print(COLOR[j], "va de", describir(j, pasos[j]), "a", describir(j, nuevo))
        pasos[j] = nuevo
        for k in range(n):
            if k != j and casilla(j, nuevo) is not None and casilla(k, pasos[k]) == casilla(j, nuevo):
                pasos[k] = 0
                print(COLOR[k], "estaba ahi y regresa a la base")
        pasillos(pasos)
        if nuevo == META:
            print("GANO EL JUGADOR", j + 1)
            return
        if dado != 6:
            j = (j + 1) % n

print("#######################")
print("#   TURTLUDO (texto)  #")
print("#######################")
partida()
while input("Jugar de nuevo? (Si/No) ").lower() in ("si", "s"):
    partida()
print("Chao")
