# TurtLudo con teclado: se hace clic en la ventana y se aprieta la tecla L
import random
import turtle

S = 40
pantalla = turtle.Screen()
pantalla.setup(760, 760)
pantalla.title("Gran Premio TurtLudo")
pantalla.register_shape("rombo", ((0, 15), (12, 0), (0, -15), (-12, 0)))

ARO = []
for a, b in ((1, 0), (0, 1), (-1, 0), (0, -1)):
    for x, y in [(-7, 1), (-7, 0)] + [(i, -1) for i in range(-7, -1)] + [(-1, -i) for i in range(2, 7)]:
        ARO.append(((a * x - b * y) * S, (b * x + a * y) * S))

ESCUDERIAS = [("red", (-280, 80), 0), ("blue", (280, -80), 26),
              ("yellow", (-80, -280), 13), ("green", (80, 280), 39)]
carrera = {"pilotos": [], "vez": 0, "ocupado": False}


def pista(salida, desde):
    vuelta = [ARO[(desde + i) % 52] for i in range(54)]
    x, y = vuelta[-1]
    return [salida] + vuelta + [(x * i // 7, y * i // 7) for i in range(6, -1, -1)]


def baldosa(x, y, color):
    obrero.goto(x - S / 2, y - S / 2)
    obrero.color("gray", color)
    obrero.pendown()
    obrero.begin_fill()
    for _ in "1234":
        obrero.forward(S)
        obrero.left(90)
    obrero.end_fill()
    obrero.penup()


def relatar(frase):
    print(frase)
    relator.clear()
    relator.write(frase, align="center", font=("Arial", 15, "italic"))


def anunciar():
    print("Acelera el jugador", carrera["vez"] + 1, "(tecla l)")


def al_apretar():
    if carrera["ocupado"]:
        return
    carrera["ocupado"] = True
    vez = carrera["vez"]
    yo = carrera["pilotos"][vez]
    puntos = random.randint(1, 6)
    relatar("El jugador " + str(vez + 1) + " saca un " + str(puntos))
    marcha = 1
    for _ in range(puntos):
        if yo.km == 61:
            marcha = -1
        yo.km += marcha
        yo.goto(yo.pista[yo.km])
    if yo.km == 61:
        relatar("¡Bandera a cuadros! Gana el jugador " + str(vez + 1))
        pantalla.onkey(None, "l")
        pantalla.ontimer(pantalla.bye, 4000)
        return
    for rival in carrera["pilotos"]:
        if rival is not yo and rival.pista[rival.km] == yo.pista[yo.km]:
            rival.km = 0
            rival.goto(rival.pista[0])
            relatar("¡Choque! El alcanzado se va a pits")
    if puntos != 6:
        carrera["vez"] = (vez + 1) % len(carrera["pilotos"])
    anunciar()
    carrera["ocupado"] = False


pantalla.tracer(0)
obrero = turtle.Turtle(visible=False)
obrero.penup()
for x, y in ARO:
    baldosa(x, y, "white")
for color, salida, desde in ESCUDERIAS:
    for x, y in pista(salida, desde)[55:61] + [salida]:
        baldosa(x, y, color)
relator = turtle.Turtle(visible=False)
relator.penup()
relator.goto(0, -345)
pantalla.tracer(1)

respuesta = input("¿Cuántos jugadores corren hoy? ")
while respuesta not in ["2", "3", "4"]:
    respuesta = input("La parrilla admite 2, 3 o 4 jugadores: ")
for color, salida, desde in ESCUDERIAS[:int(respuesta)]:
    auto = turtle.Turtle("rombo")
    auto.color("black", color)
    auto.penup()
    auto.goto(salida)
    auto.pista = pista(salida, desde)
    auto.km = 0
    carrera["pilotos"].append(auto)

anunciar()
pantalla.onkey(al_apretar, "l")
pantalla.listen()
pantalla.mainloop()
