import random
import msvcrt

# el juego se va contando como un cuento
def asignarPosicionElementos():
    s = random.sample(range(2, 51), k=24)
    return (sorted(s[0:8]), sorted(s[8:16]), sorted(s[16:24]))

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return random.sample([-1, -2, -3], 1)[0]

def mostrarElemento(posicion, coleccion):
    frases = ("Hay un arma oxidada.", "Hay un saco de viveres.", "Brilla un tesoro.")
    for frase, donde in zip(frases, coleccion):
        if posicion in donde:
            print(frase, end=" ")

def recogerElemento(estado, posicion, coleccion):
    try:
        coleccion[-1 - estado].remove(posicion)
    except ValueError:
        return 0
    return -estado

def mostrarMensaje(jugador):
    como = {-1: "con fortaleza", -2: "con hambre", -3: "como super-heroe"}
    print("\n" + jugador["quien"], "descansa a los", jugador["m"], "metros,", como[jugador["e"]] + ".\n")

def calcularRiqueza(armas, viveres, tesoros):
    return 100 * (1 + armas / 2) + 0.5 * viveres + tesoros

def capitulo(h, otro):
    msvcrt.getch()
    pasos = LanzarDado()
    h["e"] = generarEstado()
    print(h["quien"], "arroja el dado y ve un", str(pasos) + ".", end=" ")
    h["m"] += pasos
    if h["m"] > 50:
        print("Toca el muro y regresa", h["m"] - 50, "pasos.", end=" ")
        h["m"] = 100 - h["m"]
    else:
        print("Avanza.", end=" ")
    if h["m"] in otro["rastro"]:
        if h[3] >= 1:
            h[3] -= 1
            print("Ve pisadas y abandona un tesoro para no huir.", end="")
        else:
            h["m"] = max(1, h["m"] - 10)
            print("Ve pisadas y retrocede del susto.", end="")
    else:
        h["rastro"].append(h["m"])
        mostrarElemento(h["m"], cueva)
        premio = recogerElemento(h["e"], h["m"], cueva)
        if premio:
            h[premio] += 1
            print("Lo recoge.", end="")
    mostrarMensaje(h)
    return h["m"] == 50

cueva = asignarPosicionElementos()
maga = {"quien": "La Maga", "m": 1, "rastro": [], 1: 0, 2: 0, 3: 0}
ogro = {"quien": "El Ogro", "m": 1, "rastro": [], 1: 0, 2: 0, 3: 0}
print("Habia una vez una cueva muy larga... (cualquier tecla sigue la historia)\n")
while not (capitulo(maga, ogro) or capitulo(ogro, maga)):
    pass
rm = calcularRiqueza(maga[1], maga[2], maga[3])
ro = calcularRiqueza(ogro[1], ogro[2], ogro[3])
print("La Maga salio con una riqueza de", rm, "y El Ogro con", ro)
if rm == ro:
    print("Y colorin colorado, han empatado")
else:
    print("Y colorin colorado,", "La Maga" if rm > ro else "El Ogro", "ha ganado")
