import random
import turtle

TAM = 40
SALIDAS = {1: (-7, 2), 2: (7, -2), 3: (-2, -7), 4: (2, 7)}
COLOR = {1: "red", 2: "blue", 3: "yellow", 4: "green"}
RUMBO = {1: 270, 2: 90, 3: 0, 4: 180}
# (cuanto gira antes de partir, cuantas casillas anda)
TRAMOS = [(0, 1), (90, 6), (90, 6), (-90, 2), (-90, 6), (90, 6), (-90, 2), (-90, 6),
          (90, 6), (-90, 2), (-90, 6), (90, 6), (-90, 1), (-90, 7)]
PASO = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}


def recorrido(num):
    """Lista con las coordenadas por las que pasa el jugador num."""
    x, y = SALIDAS[num]
    rumbo = RUMBO[num]
    lista = [(x * TAM, y * TAM)]
    for giro, largo in TRAMOS:
        rumbo = (rumbo + giro) % 360
        for i in range(largo):
            x += PASO[rumbo][0]
            y += PASO[rumbo][1]
            lista.append((x * TAM, y * TAM))
    return lista


def tablero():
    """Dibuja la cruz y las cuatro flechas."""
    t = turtle.Turtle()
    t.speed(0)
    for x, y in recorrido(1)[1:57]:
        t.penup()
        t.goto(x - 20, y + 20)
        t.pendown()
        for i in range(4):
            t.forward(TAM)
            t.right(90)
    for num in COLOR:
        t.penup()
        t.goto(recorrido(num)[-7])
        t.setheading(t.towards(0, 0))
        t.color(COLOR[num])
        t.pensize(8)
        t.pendown()
        t.forward(230)
        t.stamp()
    t.hideturtle()


def lanzar(num):
    letra = ""
    while letra != "l":
        letra = input(f"Jugador {num}, lanza el dado (l): ")
    valor = random.randint(1, 6)
    print(f"  -> sacaste {valor}")
    return valor


def mover(jug, valor):
    ultimo = len(jug["ruta"]) - 1
    ida = min(valor, ultimo - jug["i"])
    for cambio in [1] * ida + [-1] * (valor - ida):
        jug["i"] += cambio
        jug["ficha"].goto(jug["ruta"][jug["i"]])
    return jug["i"] == ultimo


def revisar_choque(jug, todos):
    for otro in todos:
        if otro["num"] != jug["num"] and otro["ruta"][otro["i"]] == jug["ruta"][jug["i"]]:
            otro["i"] = 0
            otro["ficha"].goto(otro["ruta"][0])
            print(f"  -> capturaste al jugador {otro['num']}")


tablero()
cantidad = int(input("¿Cuántos jugadores hay? "))
while cantidad not in range(2, 5):
    cantidad = int(input("Debe ser un número entre 2 y 4: "))
todos = []
for num in range(1, cantidad + 1):
    ficha = turtle.Turtle("circle")
    ficha.shapesize(1.3)
    ficha.color("black", COLOR[num])
    ficha.penup()
    ficha.goto(recorrido(num)[0])
    todos.append({"num": num, "ficha": ficha, "ruta": recorrido(num), "i": 0})

actual = 0
llego = False
while not llego:
    jug = todos[actual]
    valor = lanzar(jug["num"])
    llego = mover(jug, valor)
    revisar_choque(jug, todos)
    if valor != 6:
        actual = (actual + 1) % cantidad
print(f"¡Ganó el jugador {jug['num']}!")
turtle.mainloop()
