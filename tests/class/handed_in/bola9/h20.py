import msvcrt
import random
import time

RELATO = ["Pasó rozando!", "Le faltó tiza.", "El público se agarra la cabeza.",
          "Hoy no es su día.", "Qué manera de errar."]
errados = 0
equipo = {1: [], 2: []}
columnas = random.sample(range(4, 67), 9)
bolas = [{"n": i + 1, "c": columnas[i], "f": random.randint(3, 18)} for i in range(9)]


def boca(f, c):
    return (f == 1 or f == 20) and (c <= 4 or c >= 67 or 34 <= c <= 37)


def camara():
    s = "\033[2J\033[H" + "=" * 72 + "\n"
    for f in range(1, 21):
        fila = ["█" if boca(f, c) else " " for c in range(1, 71)]
        for b in bolas[::-1]:
            if b["f"] == f:
                fila[b["c"] - 1] = str(b["n"])
        s += "[" + "".join(fila) + "]\n"
    print(s + "=" * 72)


def jugada(tecla):
    b = bolas[0]
    sube = tecla in "HK"
    derecha = tecla in "HM"
    piques = 0
    while piques < 3:
        if b["f"] in (1, 20):
            sube = b["f"] == 20
        if b["c"] in (1, 70):
            derecha = b["c"] == 1
        b["f"] += -1 if sube else 1
        b["c"] += 1 if derecha else -1
        camara()
        time.sleep(0.03)
        if boca(b["f"], b["c"]):
            return True
        if b["f"] in (1, 20) or b["c"] in (1, 70):
            piques += 1
    return False


print("EN VIVO: gran final de Bola 9")
input("Dale ENTER para salir al aire ")
pitazo = time.time() + 180
j = 1
camara()
while bolas and time.time() < pitazo:
    print("Se prepara el jugador", j, "frente a la bola", bolas[0]["n"], "- quedan", int(pitazo - time.time()), "seg (flechas)")
    tecla = "?"
    while tecla not in "HKMP":
        tecla = msvcrt.getch().decode("latin-1")
    if time.time() >= pitazo:
        break
    if jugada(tecla):
        equipo[j].append(bolas.pop(0))
        camara()
        print("ADENTROOO! Marcador", len(equipo[1]), "a", len(equipo[2]))
    else:
        print(RELATO[errados])
        errados += 1
    j = 2 if j == 1 else 1

print("Final del encuentro")
for j in equipo:
    print("Jugador", j, ":", len(equipo[j]), "entronadas,", 9 - len(equipo[j]), "no entronadas")
if len(equipo[1]) == len(equipo[2]):
    print("Empate")
else:
    print("Gana el jugador", 1 if len(equipo[1]) > len(equipo[2]) else 2)
