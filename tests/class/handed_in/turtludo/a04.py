import turtle, random, time

ventana = turtle.Screen()
ventana.title("TurtLudo")
ventana.bgcolor("beige")

equipos = [
    {"num": 1, "nombre": "ROJO", "color": "red", "casa": (-280, 80), "desfase": 0, "dir": (-1, 0)},
    {"num": 2, "nombre": "AZUL", "color": "blue", "casa": (280, -80), "desfase": 28, "dir": (1, 0)},
    {"num": 3, "nombre": "AMARILLO", "color": "gold", "casa": (-80, -280), "desfase": 14, "dir": (0, -1)},
    {"num": 4, "nombre": "VERDE", "color": "green", "casa": (80, 280), "desfase": 42, "dir": (0, 1)},
]

# borde de la cruz
anillo = []
x, y = -280, 40
for dx, dy, largo in [(0, -1, 2), (1, 0, 6), (0, -1, 6), (1, 0, 2), (0, 1, 6), (1, 0, 6),
                      (0, 1, 2), (-1, 0, 6), (0, 1, 6), (-1, 0, 2), (0, -1, 6), (-1, 0, 6)]:
    for _ in range(largo):
        anillo.append((x, y))
        x += dx * 40
        y += dy * 40


def coordenada(e, casillero):
    if casillero == 0:
        return e["casa"]
    if casillero <= 56:
        return anillo[(casillero - 1 + e["desfase"]) % 56]
    lejos = (63 - casillero) * 40
    return (e["dir"][0] * lejos, e["dir"][1] * lejos)


def pintar_tablero():
    sello = turtle.Turtle(visible=False)
    sello.speed(0)
    sello.penup()
    sello.shape("square")
    sello.shapesize(2, 2)
    sello.color("black", "white")
    for c in anillo:
        sello.goto(c)
        sello.stamp()
    for e in equipos:
        sello.color("black", e["color"])
        sello.shape("square")
        for c in range(57, 63):
            sello.goto(coordenada(e, c))
            sello.stamp()
        sello.shape("arrow")
        sello.goto(e["dir"][0] * 20, e["dir"][1] * 20)
        sello.setheading(sello.towards(0, 0))
        sello.stamp()


def pedir_cantidad():
    while True:
        try:
            c = int(input("¿Cuántas personas juegan hoy? "))
        except ValueError:
            print("Escribe un número por favor.")
            continue
        if 2 <= c <= 4:
            return c
        print("Lo siento, el juego es para 2, 3 o 4 personas.")


def jugada(e, activos):
    print("-" * 35)
    while input(f"Le toca al jugador {e['num']} ({e['nombre']}). Presiona l y Enter: ").strip() not in ("l", "L"):
        print("No entendí :(")
    valor = random.choice([1, 2, 3, 4, 5, 6])
    print(f"El dado rueda y... ¡sale {valor}!")
    for c in range(e["pos"] + 1, e["pos"] + valor + 1):
        e["pos"] = c if c <= 63 else 126 - c
        e["ficha"].goto(coordenada(e, e["pos"]))
        time.sleep(0.1)
    print(f"Llevas {e['pos']} de 63 casilleros.")
    for rival in activos:
        if rival is not e and rival["pos"] == e["pos"]:
            print(f"¡{e['nombre']} atrapó a {rival['nombre']}, que regresa a casa!")
            rival["pos"] = 0
            rival["ficha"].goto(rival["casa"])
    return valor


print("¡Hola! Esto es TurtLudo. Espera mientras dibujo el tablero...")
pintar_tablero()
activos = equipos[:pedir_cantidad()]
for e in activos:
    e["pos"] = 0
    e["ficha"] = turtle.Turtle("circle")
    e["ficha"].penup()
    e["ficha"].color("black", e["color"])
    e["ficha"].goto(e["casa"])

i = 0
while True:
    actual = activos[i]
    valor = jugada(actual, activos)
    if actual["pos"] == 63:
        print(f"¡¡Ganó el jugador {actual['num']} ({actual['nombre']})!! Gracias por jugar.")
        break
    if valor == 6:
        print("¡Tiro extra!")
    else:
        i = (i + 1) % len(activos)
ventana.exitonclick()
