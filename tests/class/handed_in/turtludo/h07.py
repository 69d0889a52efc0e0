import turtle
from random import choice

MAPA = """
......ooov.....
......oVo......
......oVo......
......oVo......
......oVo......
r.....oVo......
ooooooxVxoooooo
oRRRRRR*AAAAAAo
ooooooxMxoooooo
......oMo.....a
......oMo......
......oMo......
......oMo......
......oMo......
.....mooo......
""".split()
TONO = {"o": "white", "x": "black", "*": "purple", "r": "red", "a": "blue", "m": "yellow", "v": "green"}
CARAS = {1: "  o  ", 2: " o o ", 3: "o o o", 4: "oo oo", 5: "ooooo", 6: "ooo ooo"}

def tablero():
    b = turtle.Turtle()
    turtle.tracer(0)
    b.pu(); b.ht(); b.shape("square"); b.turtlesize(2)
    for f in range(15):
        for c in range(15):
            if MAPA[f][c] != ".":
                b.goto(c * 40 - 280, 280 - f * 40)
                b.color("gray", TONO[MAPA[f][c].lower()])
                b.stamp()
    turtle.tracer(1)

def recorrido(giros):
    # las esquinas negras no se pisan, se pasa en diagonal
    parte = [(-280, 40), (-280, 0)] + [(x, -40) for x in range(-280, -79, 40)]
    parte += [(-40, y) for y in range(-80, -241, -40)]
    todo = [(-280, 80)]
    for i in range(4):
        todo += parte
        parte = [(-y, x) for x, y in parte]
    todo += [(x, 0) for x in range(-240, 1, 40)]
    for i in range(giros):
        todo = [(-y, x) for x, y in todo]
    return todo

tablero()
while True:
    try:
        total = int(input("¿De a cuántos jugamos? "))
        assert 2 <= total <= 4
        break
    except (ValueError, AssertionError):
        print("Mmm no, tiene que ser entre dos y cuatro.")

gente = []
for letra, giros in [("r", 0), ("a", 2), ("m", 1), ("v", 3)][:total]:
    apodo = input("Apodo del jugador " + str(len(gente) + 1) + ": ")
    p = {"n": len(gente) + 1, "apodo": apodo, "via": recorrido(giros), "i": 0, "t": turtle.Turtle("turtle")}
    p["t"].pu()
    p["t"].color("black", TONO[letra])
    p["t"].goto(p["via"][0])
    gente.append(p)

def turno(p):
    while input("Dale " + p["apodo"] + " (jugador " + str(p["n"]) + "), con la l: ") != "l":
        print("con la ele minúscula porfa")
    cara = choice(list(CARAS))
    print("(" + CARAS[cara] + ") =", cara)
    tope = len(p["via"]) - 1
    indices = list(range(p["i"] + 1, tope + 1)) + list(range(tope - 1, 0, -1))
    for p["i"] in indices[:cara]:
        p["t"].goto(p["via"][p["i"]])
    if p["i"] == tope:
        print("¡¡" + p["apodo"] + " ganó!! Era el jugador", p["n"])
        raise SystemExit
    for q in gente:
        if q is not p and q["via"][q["i"]] == p["via"][p["i"]]:
            print("Qué pena", q["apodo"], ", a empezar de nuevo")
            q["i"] = 0
            q["t"].goto(q["via"][0])
    if cara == 6:
        turno(p)

while True:
    for p in gente:
        turno(p)
