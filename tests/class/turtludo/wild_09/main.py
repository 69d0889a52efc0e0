import turtle
import random
import tablero

def pedir():
    r = input("Jugadores: ")
    if r.isdigit() and int(r) in range(2, 5):
        return int(r)
    print("Valor no permitido")
    return pedir()

def jugar(i):
    yo = js[i]
    if input("[J%d] lanzar (l) > " % (i + 1)) not in ("l", "L"):
        return jugar(i)
    dado = int(random.random() * 6) + 1
    print("dado =", dado)
    for _ in range(dado):
        if yo["paso"] < 62:
            yo["paso"] += 1
            yo["t"].goto(yo["camino"][yo["paso"]])
    for o in js:
        if o is not yo and o["camino"][o["paso"]] == yo["camino"][yo["paso"]]:
            o["paso"] = 0
            o["t"].goto(o["camino"][0])
    if yo["paso"] == 62:
        return i
    return jugar(i if dado == 6 else (i + 1) % len(js))

tablero.dibujar()
js = []
for i in range(pedir()):
    t = turtle.Turtle(("turtle", "circle", "square", "triangle")[i])
    t.color("black", tablero.COLORES[i])
    t.penup()
    t.goto(tablero.camino(i)[0])
    js.append({"t": t, "paso": 0, "camino": tablero.camino(i)})
g = jugar(0)
print("Fin del juego. Ganador: jugador %d, color %s" % (g + 1, ("rojo", "azul", "amarillo", "verde")[g]))
input("Enter para salir")
