# Se juega entero en la ventana: teclas 2, 3 o 4 al principio y despues la l.
import random
import turtle

ventana = turtle.Screen()
ventana.setup(720, 780)
ventana.title("TurtLudo")
ventana.tracer(0)

COLOR = ("red", "blue", "yellow", "green")
RUMBO = (270, 90, 0, 180)
CASA = ((-280, 80), (280, -80), (-80, -280), (80, 280))
TRAMOS = [(3, 90)] + [(6, -90), (6, 90), (2, 90)] * 3 + [(6, -90), (6, 90), (1, 90), (7, 0)]

guia = turtle.Turtle("square", visible=False)
guia.penup()
guia.shapesize(2)
pistas = []
for q in range(4):
    guia.goto(CASA[q])
    guia.setheading(RUMBO[q])
    pista = [CASA[q]]
    for largo, vuelta in TRAMOS:
        for _ in range(largo):
            guia.forward(40)
            pista.append((round(guia.xcor()), round(guia.ycor())))
            guia.color("black", COLOR[q] if 59 < len(pista) < 66 else "white")
            guia.stamp()
        guia.left(vuelta)
    pistas.append(pista)

letrero = turtle.Turtle(visible=False)
letrero.penup()
letrero.goto(0, 320)
ventana.tracer(1)

estado = {"fase": "menu", "quien": 0, "paso": [], "fichas": []}


def avisar(texto):
    letrero.clear()
    letrero.write(texto, align="center", font=("Arial", 13, "bold"))


def poner(q, paso):
    estado["paso"][q] = paso
    estado["fichas"][q].goto(pistas[q][paso])


def empezar(n):
    if estado["fase"] != "menu":
        return
    estado["fase"] = "ocupado"
    for q in range(n):
        f = turtle.Turtle("turtle")
        f.penup()
        f.color("black", COLOR[q])
        estado["fichas"].append(f)
        estado["paso"].append(0)
        poner(q, 0)
    avisar("Parte el jugador 1: tecla l")
    estado["fase"] = "listo"


def lanzar():
    if estado["fase"] != "listo":
        return
    estado["fase"] = "ocupado"
    q = estado["quien"]
    dado = random.randint(1, 6)
    texto = f"Jugador {q + 1} sacó {dado}."
    desde = estado["paso"][q]
    for p in range(desde + 1, desde + dado + 1):
        poner(q, min(p, 130 - p))
    aqui = pistas[q][estado["paso"][q]]
    for o, p in enumerate(estado["paso"]):
        if o != q and pistas[o][p] == aqui:
            poner(o, 0)
            texto += f" Se comió al {o + 1}."
    if aqui == (0, 0):
        avisar(texto + f" ¡GANA EL JUGADOR {q + 1}!")
        ventana.ontimer(ventana.bye, 5000)
        return
    if dado != 6:
        estado["quien"] = (q + 1) % len(estado["paso"])
    avisar(texto + f" Sigue el {estado['quien'] + 1}: tecla l")
    estado["fase"] = "listo"


avisar("¿Cuántos jugadores? Aprieta 2, 3 o 4")
ventana.onkey(lambda: empezar(2), "2")
ventana.onkey(lambda: empezar(3), "3")
ventana.onkey(lambda: empezar(4), "4")
ventana.onkey(lanzar, "l")
ventana.listen()
ventana.mainloop()
