import turtle
from random import randint

MAPA = """
      ...      
      .v.      
      .v.      
      .v.      
      .v.      
      .v.      
.......v.......
.rrrrrr*aaaaaa.
.......m.......
      .m.      
      .m.      
      .m.      
      .m.      
      .m.      
      ...      """.split("\n")[1:]
LEYENDA = {".": "white", "r": "red", "a": "blue", "m": "yellow", "v": "green", "*": "gray"}

def dibujar_mapa():
    turtle.tracer(0)
    turtle.hideturtle()
    for i, renglon in enumerate(MAPA):
        for k, signo in enumerate(renglon):
            if signo != " ":
                turtle.penup()
                turtle.goto(k * 40 - 300, 300 - i * 40)
                turtle.pendown()
                turtle.fillcolor(LEYENDA[signo])
                turtle.begin_fill()
                for _ in "1234":
                    turtle.forward(40)
                    turtle.right(90)
                turtle.end_fill()
    turtle.tracer(1)

def armar(x, y, dx, dy):
    lista = [(x, y)]
    for tramo in "3i 6d 6i 2i 6d 6i 2i 6d 6i 2i 6d 5i 1i 6i".split():
        for _ in range(int(tramo[0])):
            x, y = x + dx, y + dy
            lista.append((x, y))
        dx, dy = (-dy, dx) if tramo[1] == "i" else (dy, -dx)
    return lista

def jugada(p, valor):
    meta = len(p["via"]) - 1
    for n in range(p["n"] + 1, p["n"] + valor + 1):
        p["n"] = min(n, 2 * meta - n)
        p["t"].goto(p["via"][p["n"]])
    for q in mesa:
        if q is not p and q["via"][q["n"]] == p["via"][p["n"]]:
            q["n"] = 0
            q["t"].goto(q["via"][0])
            print("    capturaste a", q["id"])
    return p["n"] == meta

dibujar_mapa()
while True:
    c = input("Tamaño del grupo (2, 3 o 4 jugadores): ")
    if c.isdigit() and 1 < int(c) < 5:
        break
    print("Dato no válido")
mesa = []
for nom, col, via in [("1-Rojo", "red", armar(-280, 80, 0, -40)), ("2-Azul", "blue", armar(280, -80, 0, 40)),
                      ("3-Amarillo", "yellow", armar(-80, -280, 40, 0)), ("4-Verde", "green", armar(80, 280, -40, 0))][:int(c)]:
    t = turtle.Turtle("triangle")
    t.color("black", col)
    t.penup()
    t.goto(via[0])
    mesa.append({"id": nom, "t": t, "via": via, "n": 0})

campeon = None
while campeon is None:
    valor = randint(1, 6)
    for p in mesa:
        while campeon is None:
            if input(p["id"] + ", tu tiro (l): ") != "l":
                continue
            print("    el dado marca", valor)
            if jugada(p, valor):
                campeon = p["id"]
            elif valor == 6:
                print("    repites")
                valor = randint(1, 6)
            else:
                break
print("Campeón: jugador", campeon)
turtle.done()
