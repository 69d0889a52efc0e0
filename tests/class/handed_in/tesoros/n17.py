# Acumula-tesoros con el tablero dibujado. Se maneja con comandos.
import random

fichas = {"X": {"id": "X", "en": 1, "estado": None, "saco": ""},
          "O": {"id": "O", "en": 1, "estado": None, "saco": ""}}
rastro = {}
NOMBRES = ("arma", "víveres", "tesoro")


def asignar_posicion_elementos():
    corredor = list("a" * 8 + "v" * 8 + "t" * 8 + "." * 25)
    random.shuffle(corredor)
    return [[i for i, c in enumerate(corredor, 2) if c == letra] for letra in "avt"]


def lanzar_dado():
    return random.randint(1, 6)


def generar_estado():
    return -random.randint(1, 3)


def mostrar_elemento(posicion, coleccion):
    hay = [NOMBRES[k] for k in range(3) if posicion in coleccion[k]]
    print("│ suelo    :", hay[0] if hay else "limpio")


def recoger_elemento(estado, posicion, coleccion):
    lista = coleccion[-estado - 1]
    if posicion in lista:
        lista.remove(posicion)
        return -estado
    return 0


def mostrar_mensaje(jugador):
    print("│ casilla  :", jugador["en"])
    print("│ estado   :", {-1: "fortaleza", -2: "hambre", -3: "súper-héroe"}[jugador["estado"]])


def calcular_riqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros


def dibujar():
    for fila in range(5):
        linea = ""
        for n in range(fila * 10 + 1, fila * 10 + 11):
            dentro = "".join(f for f in fichas if fichas[f]["en"] == n)
            dentro = dentro or "".join("avt"[k] for k in range(3) if n in cosas[k])
            linea += "[%-2s]" % dentro
        print(linea)


def tirar(quien):
    f = fichas[quien]
    d = lanzar_dado()
    print("┌─ ficha", quien)
    print("│ dado     :", "⚀⚁⚂⚃⚄⚅"[d - 1], d)
    destino, mov, puede = f["en"] + d, "→ adelante", False
    if destino > 50:
        destino, mov = f["en"], "= quieta (sobran pasos)"
    elif rastro.setdefault(destino, quien) == quien:
        puede = True
    elif "t" in f["saco"]:
        f["saco"] = f["saco"].replace("t", "", 1)
        mov = "→ adelante, soltando un tesoro"
    else:
        destino, mov = max(destino - 10, 1), "← atrás (rastro ajeno)"
    f["en"], f["estado"] = destino, generar_estado()
    print("│ paso     :", mov)
    mostrar_mensaje(f)
    if puede:
        mostrar_elemento(destino, cosas)
        f["saco"] += ("", "a", "v", "t")[recoger_elemento(f["estado"], destino, cosas)]
    print("└ saco     :", " ".join(f["saco"]) or "vacío")
    return destino == 50


cosas = asignar_posicion_elementos()
print("a=arma v=víveres t=tesoro")
dibujar()
quien, auto = "X", False
while True:
    if not auto:
        orden = input("(Enter tira, 'mapa' dibuja, 'auto' juega hasta el final) > ").strip().lower()
        if orden == "mapa":
            dibujar()
            continue
        auto = orden == "auto"
    if tirar(quien):
        break
    quien = "O" if quien == "X" else "X"

dibujar()
total = {k: calcular_riqueza(*map(f["saco"].count, "avt")) for k, f in fichas.items()}
for k in total:
    print("Riqueza", k, "▸", total[k])
print("Tablas, no hay ganador" if total["X"] == total["O"] else "Gana la ficha " + max(total, key=total.get))
