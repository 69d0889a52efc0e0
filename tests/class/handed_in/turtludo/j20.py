# Tarea 1. Como en el ludo normal, las esquinas del centro se cruzan en diagonal
import turtle
import random

pinta = turtle.Turtle()
pinta.speed(0)
pinta.hideturtle()


def caja(x, y, c):
    pinta.penup()
    pinta.goto(x - 20, y + 20)
    pinta.pendown()
    pinta.fillcolor(c)
    pinta.begin_fill()
    pinta.goto(x + 20, y + 20)
    pinta.goto(x + 20, y - 20)
    pinta.goto(x - 20, y - 20)
    pinta.goto(x - 20, y + 20)
    pinta.end_fill()


camino_rojo = [(-280, 80), (-280, 40), (-280, 0), (-280, -40), (-240, -40), (-200, -40), (-160, -40), (-120, -40),
    (-80, -40), (-40, -80), (-40, -120), (-40, -160), (-40, -200), (-40, -240), (-40, -280), (0, -280),
    (40, -280), (40, -240), (40, -200), (40, -160), (40, -120), (40, -80), (80, -40), (120, -40),
    (160, -40), (200, -40), (240, -40), (280, -40), (280, 0), (280, 40), (240, 40), (200, 40),
    (160, 40), (120, 40), (80, 40), (40, 80), (40, 120), (40, 160), (40, 200), (40, 240),
    (40, 280), (0, 280), (-40, 280), (-40, 240), (-40, 200), (-40, 160), (-40, 120), (-40, 80),
    (-80, 40), (-120, 40), (-160, 40), (-200, 40), (-240, 40), (-280, 40), (-280, 0), (-240, 0),
    (-200, 0), (-160, 0), (-120, 0), (-80, 0), (-40, 0)]
camino_azul = [(280, -80), (280, -40), (280, 0), (280, 40), (240, 40), (200, 40), (160, 40), (120, 40),
    (80, 40), (40, 80), (40, 120), (40, 160), (40, 200), (40, 240), (40, 280), (0, 280),
    (-40, 280), (-40, 240), (-40, 200), (-40, 160), (-40, 120), (-40, 80), (-80, 40), (-120, 40),
    (-160, 40), (-200, 40), (-240, 40), (-280, 40), (-280, 0), (-280, -40), (-240, -40), (-200, -40),
    (-160, -40), (-120, -40), (-80, -40), (-40, -80), (-40, -120), (-40, -160), (-40, -200), (-40, -240),
    (-40, -280), (0, -280), (40, -280), (40, -240), (40, -200), (40, -160), (40, -120), (40, -80),
    (80, -40), (120, -40), (160, -40), (200, -40), (240, -40), (280, -40), (280, 0), (240, 0),
    (200, 0), (160, 0), (120, 0), (80, 0), (40, 0)]
camino_amarillo = [(-80, -280), (-40, -280), (0, -280), (40, -280), (40, -240), (40, -200), (40, -160), (40, -120),
    (40, -80), (80, -40), (120, -40), (160, -40), (200, -40), (240, -40), (280, -40), (280, 0),
    (280, 40), (240, 40), (200, 40), (160, 40), (120, 40), (80, 40), (40, 80), (40, 120),
    (40, 160), (40, 200), (40, 240), (40, 280), (0, 280), (-40, 280), (-40, 240), (-40, 200),
    (-40, 160), (-40, 120), (-40, 80), (-80, 40), (-120, 40), (-160, 40), (-200, 40), (-240, 40),
    (-280, 40), (-280, 0), (-280, -40), (-240, -40), (-200, -40), (-160, -40), (-120, -40), (-80, -40),
    (-40, -80), (-40, -120), (-40, -160), (-40, -200), (-40, -240), (-40, -280), (0, -280), (0, -240),
    (0, -200), (0, -160), (0, -120), (0, -80), (0, -40)]
camino_verde = [(80, 280), (40, 280), (0, 280), (-40, 280), (-40, 240), (-40, 200), (-40, 160), (-40, 120),
    (-40, 80), (-80, 40), (-120, 40), (-160, 40), (-200, 40), (-240, 40), (-280, 40), (-280, 0),
    (-280, -40), (-240, -40), (-200, -40), (-160, -40), (-120, -40), (-80, -40), (-40, -80), (-40, -120),
    (-40, -160), (-40, -200), (-40, -240), (-40, -280), (0, -280), (40, -280), (40, -240), (40, -200),
    (40, -160), (40, -120), (40, -80), (80, -40), (120, -40), (160, -40), (200, -40), (240, -40),
    (280, -40), (280, 0), (280, 40), (240, 40), (200, 40), (160, 40), (120, 40), (80, 40),
    (40, 80), (40, 120), (40, 160), (40, 200), (40, 240), (40, 280), (0, 280), (0, 240),
    (0, 200), (0, 160), (0, 120), (0, 80), (0, 40)]

for x, y in camino_rojo[1:53]:
    caja(x, y, "white")
for x, y in camino_rojo[55:60]:
    caja(x, y, "red")
caja(-280, 80, "red")
pinta.penup()
pinta.goto(0, 0)
pinta.begin_fill()
pinta.goto(-60, 60)
pinta.goto(-60, -60)
pinta.goto(0, 0)
pinta.end_fill()
for x, y in camino_azul[55:60]:
    caja(x, y, "blue")
caja(280, -80, "blue")
pinta.penup()
pinta.goto(0, 0)
pinta.begin_fill()
pinta.goto(60, -60)
pinta.goto(60, 60)
pinta.goto(0, 0)
pinta.end_fill()
for x, y in camino_amarillo[55:60]:
    caja(x, y, "yellow")
caja(-80, -280, "yellow")
pinta.penup()
pinta.goto(0, 0)
pinta.begin_fill()
pinta.goto(-60, -60)
pinta.goto(60, -60)
pinta.goto(0, 0)
pinta.end_fill()
for x, y in camino_verde[55:60]:
    caja(x, y, "green")
caja(80, 280, "green")
pinta.penup()
pinta.goto(0, 0)
pinta.begin_fill()
pinta.goto(60, 60)
pinta.goto(-60, 60)
pinta.goto(0, 0)
pinta.end_fill()

print("Hola, bienvenidos a nuestro TurtLudo")
njug = int(input("Digite el total de jugadores: "))
while njug != 2 and njug != 3 and njug != 4:
    print("Ese total no esta permitido")
    njug = int(input("Digite el total de jugadores: "))

i_rojo = 0
if njug > 0:
    t_rojo = turtle.Turtle()
    t_rojo.shape("circle")
    t_rojo.shapesize(1.3, 1.3, 3)
    t_rojo.color("black", "red")
    t_rojo.penup()
    t_rojo.goto(camino_rojo[0])
i_azul = 0
if njug > 1:
    t_azul = turtle.Turtle()
    t_azul.shape("circle")
    t_azul.shapesize(1.3, 1.3, 3)
    t_azul.color("black", "blue")
    t_azul.penup()
    t_azul.goto(camino_azul[0])
i_amarillo = 0
if njug > 2:
    t_amarillo = turtle.Turtle()
    t_amarillo.shape("circle")
    t_amarillo.shapesize(1.3, 1.3, 3)
    t_amarillo.color("black", "yellow")
    t_amarillo.penup()
    t_amarillo.goto(camino_amarillo[0])
i_verde = 0
if njug > 3:
    t_verde = turtle.Turtle()
    t_verde.shape("circle")
    t_verde.shapesize(1.3, 1.3, 3)
    t_verde.color("black", "green")
    t_verde.penup()
    t_verde.goto(camino_verde[0])

contador = 0
hay_ganador = False
while hay_ganador == False:
    le_toca = contador % njug + 1
    print("Ahora juega el jugador " + str(le_toca))
    entrada = input("Digite l para lanzar el dado: ")
    if entrada == "l" or entrada == "L":
        resultado = random.randint(1, 6)
        print("Usted avansa " + str(resultado) + " casillas")
        if le_toca == 1:
            for a in range(1, resultado + 1):
                if i_rojo + a <= 60:
                    t_rojo.goto(camino_rojo[i_rojo + a])
                else:
                    t_rojo.goto(camino_rojo[120 - i_rojo - a])
            i_rojo = i_rojo + resultado
            if i_rojo > 60:
                i_rojo = 120 - i_rojo
            if camino_rojo[i_rojo] == camino_azul[i_azul]:
                i_azul = 0
                t_azul.goto(camino_azul[0])
                print("El color azul pierde todo su avance")
            if camino_rojo[i_rojo] == camino_amarillo[i_amarillo]:
                i_amarillo = 0
                t_amarillo.goto(camino_amarillo[0])
                print("El color amarillo pierde todo su avance")
            if camino_rojo[i_rojo] == camino_verde[i_verde]:
                i_verde = 0
                t_verde.goto(camino_verde[0])
                print("El color verde pierde todo su avance")
            if i_rojo == 60:
                hay_ganador = True
        elif le_toca == 2:
            for a in range(1, resultado + 1):
                if i_azul + a <= 60:
                    t_azul.goto(camino_azul[i_azul + a])
                else:
                    t_azul.goto(camino_azul[120 - i_azul - a])
            i_azul = i_azul + resultado
            if i_azul > 60:
                i_azul = 120 - i_azul
            if camino_azul[i_azul] == camino_rojo[i_rojo]:
                i_rojo = 0
                t_rojo.goto(camino_rojo[0])
                print("El color rojo pierde todo su avance")
            if camino_azul[i_azul] == camino_amarillo[i_amarillo]:
                i_amarillo = 0
                t_amarillo.goto(camino_amarillo[0])
                print("El color amarillo pierde todo su avance")
            if camino_azul[i_azul] == camino_verde[i_verde]:
                i_verde = 0
                t_verde.goto(camino_verde[0])
                print("El color verde pierde todo su avance")
            if i_azul == 60:
                hay_ganador = True
        elif le_toca == 3:
            for a in range(1, resultado + 1):
                if i_amarillo + a <= 60:
                    t_amarillo.goto(camino_amarillo[i_amarillo + a])
                else:
                    t_amarillo.goto(camino_amarillo[120 - i_amarillo - a])
            i_amarillo = i_amarillo + resultado
            if i_amarillo > 60:
                i_amarillo = 120 - i_amarillo
            if camino_amarillo[i_amarillo] == camino_rojo[i_rojo]:
                i_rojo = 0
                t_rojo.goto(camino_rojo[0])
                print("El color rojo pierde todo su avance")
            if camino_amarillo[i_amarillo] == camino_azul[i_azul]:
                i_azul = 0
                t_azul.goto(camino_azul[0])
                print("El color azul pierde todo su avance")
            if camino_amarillo[i_amarillo] == camino_verde[i_verde]:
                i_verde = 0
                t_verde.goto(camino_verde[0])
                print("El color verde pierde todo su avance")
            if i_amarillo == 60:
                hay_ganador = True
        elif le_toca == 4:
            for a in range(1, resultado + 1):
                if i_verde + a <= 60:
                    t_verde.goto(camino_verde[i_verde + a])
                else:
                    t_verde.goto(camino_verde[120 - i_verde - a])
            i_verde = i_verde + resultado
            if i_verde > 60:
                i_verde = 120 - i_verde
            if camino_verde[i_verde] == camino_rojo[i_rojo]:
                i_rojo = 0
                t_rojo.goto(camino_rojo[0])
                print("El color rojo pierde todo su avance")
            if camino_verde[i_verde] == camino_azul[i_azul]:
                i_azul = 0
                t_azul.goto(camino_azul[0])
                print("El color azul pierde todo su avance")
            if camino_verde[i_verde] == camino_amarillo[i_amarillo]:
                i_amarillo = 0
                t_amarillo.goto(camino_amarillo[0])
                print("El color amarillo pierde todo su avance")
            if i_verde == 60:
                hay_ganador = True
        if resultado != 6:
            contador = contador + 1
    else:
        print("No entendi")
print("El jugador " + str(le_toca) + " gano!!! Fin")
turtle.mainloop()
