import turtle
import random
import time

esquinas = [(-280, 80), (-280, -40), (-40, -40), (-40, -280), (40, -280), (40, -40), (280, -40),
            (280, 40), (40, 40), (40, 280), (-40, 280), (-40, 40), (-240, 40), (-240, 0), (0, 0)]

def armar(giros):
    x, y = esquinas[0]
    lista = [complex(x, y)]
    for ex, ey in esquinas:
        while x != ex or y != ey:
            if x < ex:
                x += 40
            elif x > ex:
                x -= 40
            elif y < ey:
                y += 40
            else:
                y -= 40
            lista.append(complex(x, y))
    return [((z * giros).real, (z * giros).imag) for z in lista]

equipo = [{"color": "red", "via": armar(1)}, {"color": "blue", "via": armar(-1)},
          {"color": "yellow", "via": armar(1j)}, {"color": "green", "via": armar(-1j)}]

turtle.tracer(0)
turtle.ht()
for e in equipo:
    for k in range(1, 63):
        x, y = e["via"][k]
        turtle.pu()
        turtle.goto(x - 20, y - 20)
        turtle.pd()
        turtle.fillcolor(e["color"] if k > 56 else "white")
        turtle.begin_fill()
        for lado in range(4):
            turtle.fd(40)
            turtle.lt(90)
        turtle.end_fill()
turtle.tracer(1)

n = 0
while n not in [2, 3, 4]:
    try:
        n = int(input("¿Cuántos amigos juegan hoy? "))
    except ValueError:
        print("eso no es un número")
equipo = equipo[:n]
for k, e in enumerate(equipo):
    e["num"] = k + 1
    e["nombre"] = input("Apodo del jugador " + str(k + 1) + ": ")
    e["pos"] = 0
    e["t"] = turtle.Turtle("turtle")
    e["t"].fillcolor(e["color"])
    e["t"].pu()
    e["t"].goto(e["via"][0])

def turno(e):
    while input(e["nombre"] + ", dale con la l: ") != "l":
        pass
    print("rodando...")
    time.sleep(0.3)
    d = random.randint(1, 6)
    print(e["nombre"], "obtuvo", d)
    for p in range(e["pos"] + 1, e["pos"] + d + 1):
        e["pos"] = p if p <= 63 else 126 - p
        e["t"].goto(e["via"][e["pos"]])
    for otro in equipo:
        if otro is not e and otro["pos"] == e["pos"]:
            print(otro["nombre"], "fue pisado y vuelve a empezar")
            otro["pos"] = 0
            otro["t"].goto(otro["via"][0])
    if e["pos"] == 63:
        return True
    if d == 6:
        return turno(e)
    return False

listo = False
while not listo:
    for e in equipo:
        if turno(e):
            print("Ganó el jugador", e["num"], "-", e["nombre"])
            listo = True
            break
