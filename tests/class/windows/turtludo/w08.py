import turtle
import random
import winsound
import subprocess

ventana = turtle.Screen()
ventana.title("TurtLudo")
ventana.getcanvas().winfo_toplevel().state("zoomed")
esquinas = [(-280,80),(-280,-40),(-40,-40),(-40,-280),(40,-280),(40,-40),(280,-40),(280,40),
            (40,40),(40,280),(-40,280),(-40,40),(-240,40),(-240,0),(0,0)]

def signo(v):
    return (v > 0) - (v < 0)

def recorrido(c, s):
    x, y = esquinas[0]
    l = [(x*c - y*s, x*s + y*c)]
    for ex, ey in esquinas[1:]:
        while (x, y) != (ex, ey):
            x += 40 * signo(ex - x)
            y += 40 * signo(ey - y)
            l.append((x*c - y*s, x*s + y*c))
    return l

jugadores = [{"color": "red", "via": recorrido(1, 0)},
             {"color": "blue", "via": recorrido(-1, 0)},
             {"color": "yellow", "via": recorrido(0, 1)},
             {"color": "green", "via": recorrido(0, -1)}]
ventana.tracer(0)
for f in range(-7, 8):
    for c in range(-7, 8):
        if abs(f) < 2 or abs(c) < 2:
            turtle.up()
            turtle.goto(c*40 - 20, f*40 - 20)
            turtle.down()
            for i in range(4):
                turtle.fd(40)
                turtle.left(90)
turtle.ht()
ventana.tracer(1)
subprocess.run("cls", shell=True)
n = int(input("¿Cuántas personas juegan? "))
while n not in (2, 3, 4):
    winsound.MessageBeep(winsound.MB_ICONHAND)
    n = int(input("Tienen que ser 2, 3 o 4: "))
del jugadores[n:]
for J in jugadores:
    J["n"] = 0
    J["t"] = turtle.Turtle("turtle")
    J["t"].up()
    J["t"].color(J["color"])
    J["t"].goto(J["via"][0])
t = 0
while True:
    J = jugadores[t]
    if input("Le toca al jugador {} → l: ".format(t + 1)) == "l":
        dado = random.choice([1, 2, 3, 4, 5, 6])
        print("Número del dado:", dado)
        atras = False
        for i in range(dado):
            atras = atras or J["n"] == 63
            J["n"] += -1 if atras else 1
            J["t"].goto(J["via"][J["n"]])
        if J["n"] == 63:
            print("¡Felicidades jugador", t + 1, "ganaste!")
            break
        for K in jugadores:
            if K is not J and K["n"] == J["n"]:
                print("¡Ficha comida!")
                K["n"] = 0
                K["t"].goto(K["via"][0])
        if dado != 6:
            t = (t + 1) % n
