from turtle import Turtle, done
import random

#---------- TABLERO ----------
p = Turtle()
p.speed(0)
def cuadro(col, fil, color):
    p.penup()
    p.goto(col*40+20, fil*40+20)
    p.pendown()
    p.color("black", color)
    p.begin_fill()
    for i in range(4):
        p.right(90)
        p.forward(40)
    p.end_fill()

for i in range(-7, 8):
    for k in range(-1, 2):
        cuadro(i, k, "white")
        cuadro(k, i, "white")
cuadro(-1, 0, "red")
cuadro(1, 0, "blue")
cuadro(0, -1, "yellow")
cuadro(0, 1, "green")
cuadro(-2, 0, "red")
cuadro(2, 0, "blue")
cuadro(0, -2, "yellow")
cuadro(0, 2, "green")
cuadro(-3, 0, "red")
cuadro(3, 0, "blue")
cuadro(0, -3, "yellow")
cuadro(0, 3, "green")
cuadro(-4, 0, "red")
cuadro(4, 0, "blue")
cuadro(0, -4, "yellow")
cuadro(0, 4, "green")
cuadro(-5, 0, "red")
cuadro(5, 0, "blue")
cuadro(0, -5, "yellow")
cuadro(0, 5, "green")
cuadro(-6, 0, "red")
cuadro(6, 0, "blue")
cuadro(0, -6, "yellow")
cuadro(0, 6, "green")
p.hideturtle()

#---------- CAMINOS ----------
def caminoRojo(casilla):
    x = -280
    y = 80
    for c in range(1, casilla+1):
        if c <= 3 or 9 < c <= 15 or 45 < c <= 51 or c == 58:
            y = y - 40
        elif c <= 9 or 15 < c <= 17 or 23 < c <= 29 or c > 58:
            x = x + 40
        elif c <= 23 or 29 < c <= 31 or 37 < c <= 43:
            y = y + 40
        else:
            x = x - 40
    fichaRojo.goto(x, y)

fichaRojo = Turtle()
fichaRojo.penup()
fichaRojo.shape("circle")
fichaRojo.color("black", "red")
casillaRojo = 0
caminoRojo(0)

def caminoAzul(casilla):
    x = 280
    y = -80
    for c in range(1, casilla+1):
        if c <= 3 or 9 < c <= 15 or 45 < c <= 51 or c == 58:
            y = y + 40
        elif c <= 9 or 15 < c <= 17 or 23 < c <= 29 or c > 58:
            x = x - 40
        elif c <= 23 or 29 < c <= 31 or 37 < c <= 43:
            y = y - 40
        else:
            x = x + 40
    fichaAzul.goto(x, y)

fichaAzul = Turtle()
fichaAzul.penup()
fichaAzul.shape("circle")
fichaAzul.color("black", "blue")
casillaAzul = 0
caminoAzul(0)

def caminoAmarillo(casilla):
    x = -80
    y = -280
    for c in range(1, casilla+1):
        if c <= 3 or 9 < c <= 15 or 45 < c <= 51 or c == 58:
            x = x + 40
        elif c <= 9 or 15 < c <= 17 or 23 < c <= 29 or c > 58:
            y = y + 40
        elif c <= 23 or 29 < c <= 31 or 37 < c <= 43:
            x = x - 40
        else:
            y = y - 40
    fichaAmarillo.goto(x, y)

fichaAmarillo = Turtle()
fichaAmarillo.penup()
fichaAmarillo.shape("circle")
fichaAmarillo.color("black", "yellow")
casillaAmarillo = 0
caminoAmarillo(0)

def caminoVerde(casilla):
    x = 80
    y = 280
    for c in range(1, casilla+1):
        if c <= 3 or 9 < c <= 15 or 45 < c <= 51 or c == 58:
            x = x - 40
        elif c <= 9 or 15 < c <= 17 or 23 < c <= 29 or c > 58:
            y = y - 40
        elif c <= 23 or 29 < c <= 31 or 37 < c <= 43:
            x = x + 40
        else:
            y = y + 40
    fichaVerde.goto(x, y)

fichaVerde = Turtle()
fichaVerde.penup()
fichaVerde.shape("circle")
fichaVerde.color("black", "green")
casillaVerde = 0
caminoVerde(0)

def mismoLugar(casillaA, jugadorA, casillaB, jugadorB):
    if casillaA == 0 or casillaB == 0 or casillaA > 58 or casillaB > 58:
        return False
    return (casillaA + 14*(jugadorA-1)) % 56 == (casillaB + 14*(jugadorB-1)) % 56

#---------- JUEGO ----------
numJugadores = int(input("Cuantos jugadores participaran?\n"))
while numJugadores < 2 or numJugadores >= 5:
    numJugadores = int(input("Se necesitan entre 2 y 4 jugadores, intente otra vez\n"))

leToca = 1
hayGanador = False
while hayGanador == False:
    print("Es el turno del jugador", leToca)
    if input("Ingrese 'l' para lanzar\n") == "l":
        valorDado = random.randrange(6) + 1
        print("Resultado del dado ->", valorDado)
        if leToca == 1:
            for paso in range(1, valorDado+1):
                nueva = casillaRojo + paso
                if nueva > 65:
                    nueva = 130 - nueva
                caminoRojo(nueva)
            casillaRojo = nueva
        if leToca == 2:
            for paso in range(1, valorDado+1):
                nueva = casillaAzul + paso
                if nueva > 65:
                    nueva = 130 - nueva
                caminoAzul(nueva)
            casillaAzul = nueva
        if leToca == 3:
            for paso in range(1, valorDado+1):
                nueva = casillaAmarillo + paso
                if nueva > 65:
                    nueva = 130 - nueva
                caminoAmarillo(nueva)
            casillaAmarillo = nueva
        if leToca == 4:
            for paso in range(1, valorDado+1):
                nueva = casillaVerde + paso
                if nueva > 65:
                    nueva = 130 - nueva
                caminoVerde(nueva)
            casillaVerde = nueva
        if leToca != 1 and mismoLugar(nueva, leToca, casillaRojo, 1):
            print("Rojo fue comido y regresa a su base")
            casillaRojo = 0
            caminoRojo(0)
        if leToca != 2 and mismoLugar(nueva, leToca, casillaAzul, 2):
            print("Azul fue comido y regresa a su base")
            casillaAzul = 0
            caminoAzul(0)
        if leToca != 3 and mismoLugar(nueva, leToca, casillaAmarillo, 3):
            print("Amarillo fue comido y regresa a su base")
            casillaAmarillo = 0
            caminoAmarillo(0)
        if leToca != 4 and mismoLugar(nueva, leToca, casillaVerde, 4):
            print("Verde fue comido y regresa a su base")
            casillaVerde = 0
            caminoVerde(0)
        if nueva == 65:
            hayGanador = True
        elif valorDado == 6:
            print("Lanzas de nuevo")
        elif leToca == numJugadores:
            leToca = 1
        else:
            leToca = leToca + 1
print("Ha ganado el jugador numero", leToca)
done()
