import random
import msvcrt

AZUL = "\033[94m"
AMAR = "\033[93m"
FIN = "\033[0m"
CARAS = ["", "uno", "dos", "tres", "cuatro", "cinco", "seis"]
tu = dict(nombre="Humano", color=AZUL, casilla=1, estado=None, botin=[])
pc = dict(nombre="Compu", color=AMAR, casilla=1, estado=None, botin=[])
primero = {}

def asignarPosicionElementos():
    numeros = [n for n in range(2, 51)]
    random.shuffle(numeros)
    return [numeros[0:24:3], numeros[1:24:3], numeros[2:24:3]]

def LanzarDado():
    return random.randrange(1, 7)

def generarEstado():
    return random.randrange(-3, 0)

def mostrarElemento(posicion, coleccion):
    a, v, t = coleccion
    print("  objeto:", "arma" if posicion in a else "víveres" if posicion in v else "tesoro" if posicion in t else "no hay")

def recogerElemento(estado, posicion, coleccion):
    try:
        coleccion[~estado].remove(posicion)
    except ValueError:
        return 0
    return -estado

def mostrarMensaje(jugador):
    e = {-1: "fortaleza", -2: "hambre", -3: "súper-héroe"}[jugador["estado"]]
    barra = "=" * (jugador["casilla"] - 1) + ">" + " " * (50 - jugador["casilla"])
    print(f"  {jugador['color']}|{barra}|{FIN} {jugador['casilla']}/50  {e}")

def calcularRiqueza(armas, viveres, tesoros):
    return 100 * (1 + armas / 2) + viveres / 2 + tesoros

def quiere_pagar(j):
    if "tesoro" not in j["botin"]:
        return False
    if j is pc:
        return True
    print("  [T] tirar un tesoro y quedarte, otra tecla para retroceder")
    return msvcrt.getch() in (b"t", b"T")

def turno(j, sigue):
    print(j["color"] + "Turno de " + j["nombre"] + FIN)
    if j is tu:
        print("  ESPACIO lanza el dado")
        msvcrt.getch()
    d = LanzarDado()
    print("  salió", CARAS[d], f"({d})")
    j["estado"] = generarEstado()
    c = j["casilla"] + d
    if c > 50:
        print("  no alcanza el corredor, se queda")
        c = j["casilla"]
    elif primero.get(c) is sigue:
        print("  territorio de", sigue["nombre"], "en la", c)
        if quiere_pagar(j):
            j["botin"].remove("tesoro")
            print("  avanza a cambio de un tesoro")
        else:
            c = max(1, c - 10)
            print("  retrocede")
    else:
        print("  avanza")
        primero[c] = j
        mostrarElemento(c, elementos)
        r = recogerElemento(j["estado"], c, elementos)
        if r:
            j["botin"].append(["arma", "víveres", "tesoro"][r - 1])
            print("  lo guarda, botín:", ", ".join(j["botin"]))
    j["casilla"] = c
    mostrarMensaje(j)
    if c < 50:
        turno(sigue, j)

print("ACUMULA-TESOROS: tú contra la computadora\n")
elementos = asignarPosicionElementos()
turno(tu, pc)
for j in tu, pc:
    b = j["botin"]
    j["riqueza"] = calcularRiqueza(b.count("arma"), b.count("víveres"), b.count("tesoro"))
    print("Riqueza de", j["nombre"], "=", j["riqueza"])
if tu["riqueza"] > pc["riqueza"]:
    print("Ganó Humano :)")
elif tu["riqueza"] < pc["riqueza"]:
    print("Ganó Compu :(")
else:
    print("Empate :|")
