import msvcrt
from random import randrange
from datetime import timedelta
import time

NOMBRE_TRONERA = {}
for fila, lado in ((1, "de arriba"), (20, "de abajo")):
    for desde, sitio in ((1, "izquierda"), (34, "central"), (67, "derecha")):
        for c in range(desde, desde + 4):
            NOMBRE_TRONERA[c, fila] = sitio + " " + lado

posicion = {}
while len(posicion) != 9:
    p = (randrange(2, 70), randrange(2, 20))
    if p not in posicion.values():
        posicion[len(posicion) + 1] = p


def foto(huella):
    print("   ." + "-" * 70 + ".")
    for f in range(1, 21):
        s = ""
        for c in range(1, 71):
            aqui = [n for n in posicion if posicion[n] == (c, f)]
            if aqui:
                s += str(min(aqui))
            elif (c, f) in NOMBRE_TRONERA:
                s += "█"
            else:
                s += huella.get((c, f), " ")
        print("%2d |%s|" % (f, s))
    print("   '" + "-" * 70 + "'")


print("Buenas! Soy el relator de esta partida de bola 9.")
gente = []
for orden in ("primer", "segundo"):
    gente.append({"nombre": input("Como se llama el " + orden + " jugador? ").strip() or orden, "bolas": [], "pifias": 0})
print("Tienen tres minutos. Suerte a los dos.")
cierre = time.time() + timedelta(minutes=3).seconds
foto({})
ronda = 0
while posicion:
    yo = gente[ronda % 2]
    n = min(posicion)
    print(f"Se acerca {yo['nombre']} a la bola {n}. Faltan {max(0, int(cierre - time.time()))} segundos. Que flecha elige?")
    tiro = None
    while tiro is None and time.time() < cierre:
        if msvcrt.kbhit():
            tiro = {72: (-1, -1, "arriba a la izquierda"), 77: (1, -1, "arriba a la derecha"),
                    80: (1, 1, "abajo a la derecha"), 75: (-1, 1, "abajo a la izquierda")}.get(msvcrt.getch()[0])
        else:
            time.sleep(0.1)
    if tiro is None:
        print("Y el arbitro marca el final del tiempo!")
        break
    a, b, frase = tiro
    print("La manda", frase)
    c, f = posicion[n]
    huella = {}
    golpes = 0
    while (c, f) not in NOMBRE_TRONERA and golpes < 3:
        if 1 <= c + a <= 70 and 1 <= f + b <= 20:
            huella[c, f] = "\\" if a == b else "/"
            c, f = c + a, f + b
        else:
            golpes += 1
            print(f"  toc! banda numero {golpes}")
            if not 1 <= c + a <= 70:
                a = -a
            if not 1 <= f + b <= 20:
                b = -b
    if (c, f) in NOMBRE_TRONERA:
        print(f"  Y ENTRA la {n} en la tronera {NOMBRE_TRONERA[c, f]}!")
        yo["bolas"].append({"numero": n, "tronera": NOMBRE_TRONERA[c, f]})
        del posicion[n]
    else:
        print("  Se detiene sin entrar, que lastima.")
        yo["pifias"] += 1
        posicion[n] = (c, f)
    foto(huella)
    ronda += 1

print("Asi quedo la planilla:")
for g in gente:
    print(f"  {g['nombre']} entrono {len(g['bolas'])}; no entronadas: {g['pifias']}")
if len(gente[0]["bolas"]) == len(gente[1]["bolas"]):
    print("Un justo empate.")
else:
    print("La victoria es para", max(gente, key=lambda g: len(g["bolas"]))["nombre"])
