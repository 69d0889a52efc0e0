import turtle, random, os

ESQUINAS = [(-7, 2), (-7, -1), (-1, -1), (-1, -7), (1, -7), (1, -1), (7, -1), (7, 1),
            (1, 1), (1, 7), (-1, 7), (-1, 1), (-6, 1), (-6, 0), (0, 0)]

def signo(v):
    return (v > 0) - (v < 0)

def armar(a, b):
    x, y = ESQUINAS[0]
    lista = [(x, y)]
    for ex, ey in ESQUINAS:
        while (x, y) != (ex, ey):
            x += signo(ex - x)
            y += signo(ey - y)
            lista.append((x, y))
    return [(40 * (a * x - b * y), 40 * (b * x + a * y)) for x, y in lista]

caminos = [armar(1, 0), armar(-1, 0), armar(0, 1), armar(0, -1)]
colores = ["red", "blue", "yellow", "green"]

def dibujo():
    d = turtle.Turtle()
    d.shape("square")
    d.turtlesize(2)
    d.speed(0)
    d.penup()
    for q in range(4):
        for i in list(range(15)) + list(range(57, 63)):
            d.color("gray", "white" if 1 < i < 15 else colores[q])
            d.goto(caminos[q][i])
            d.stamp()
    d.hideturtle()

def revisar_choque():
    global actual
    quien = actual
    sitio = caminos[quien][avance[quien]]
    for otro in range(total):
        if otro != quien and caminos[otro][avance[otro]] == sitio:
            actual = otro
            print("Lo sentimos jugador", actual + 1, "- lo pisaron y debe empezar otra vez.")
            avance[actual] = 0
            piezas[actual].goto(caminos[actual][0])

def desplazar(valor):
    for i in range(avance[actual] + 1, avance[actual] + valor + 1):
        avance[actual] = min(i, 126 - i)
        piezas[actual].goto(caminos[actual][avance[actual]])

os.system("cls")
print("=" * 34)
print("     Bienvenidos a TurtLudo")
print("=" * 34)
input("Presione ENTER para preparar la mesa")
dibujo()
total = int(input("Por favor indique cuantas personas jugaran: "))
while not 2 <= total <= 4:
    print("Disculpe, el juego admite de 2 a 4 personas.")
    total = int(input("Por favor indique cuantas personas jugaran: "))
avance = [0] * total
piezas = []
for q in range(total):
    piezas.append(turtle.Turtle("turtle"))
    piezas[q].penup()
    piezas[q].color("black", colores[q])
    piezas[q].goto(caminos[q][0])

actual = 0
while True:
    print("\nLe corresponde al jugador", actual + 1)
    while input("Escriba l para tirar: ") not in ("l", "L"):
        print("Tecla equivocada.")
    valor = random.randint(1, 6)
    print("Usted saco", valor)
    desplazar(valor)
    if avance[actual] == 63:
        print("Felicitaciones jugador", actual + 1, "usted ha ganado.")
        break
    revisar_choque()
    if valor != 6:
        actual = (actual + 1) % total
turtle.done()
