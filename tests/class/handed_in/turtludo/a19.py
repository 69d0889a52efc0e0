# TurtLudo
# La cantidad se escribe en la consola; luego se juega con la tecla l sobre la ventana.
import turtle
from random import randint

PALETA = ["red", "blue", "gold", "green"]
EJES = [(1, 0), (-1, 0), (0, 1), (0, -1)]   # hacia donde apunta cada flecha

juego = {"turno": 0, "ocupado": False, "paso": [], "fichas": []}

molde = [(-7, v) for v in (2, 1, 0)]
molde += [(u, -1) for u in range(-7, -1)] + [(-1, v) for v in range(-1, -8, -1)] + [(0, -7)]
molde += [(1, v) for v in range(-7, -1)] + [(u, -1) for u in range(1, 8)] + [(7, 0)]
molde += [(u, 1) for u in range(7, 1, -1)] + [(1, v) for v in range(1, 8)] + [(0, 7)]
molde += [(-1, v) for v in range(7, 1, -1)] + [(u, 1) for u in range(-1, -7, -1)]
molde += [(u, 0) for u in range(-6, 1)]
LLEGADA = len(molde) - 1


def real(j, u, v):
    c, s = EJES[j]
    return 40 * (u * c - v * s), 40 * (u * s + v * c)


def mancha(j, puntos, relleno):
    pluma.pu()
    pluma.setpos(real(j, *puntos[-1]))
    pluma.pd()
    pluma.color("dim gray", relleno)
    pluma.begin_fill()
    for u, v in puntos:
        pluma.setpos(real(j, u, v))
    pluma.end_fill()


def decir(frase):
    print(frase)
    rotulo.clear()
    rotulo.write(frase, False, "center", ("Verdana", 12, "normal"))


def ubicar(j, paso):
    juego["paso"][j] = paso
    juego["fichas"][j].setpos(real(j, *molde[paso]))


def al_presionar():
    if juego["ocupado"]:
        return
    juego["ocupado"] = True
    j = juego["turno"]
    cara = randint(1, 6)
    frase = f"Jugador {j + 1} lanzó un {cara}."
    decir(frase)
    delta = 1
    for _ in range(cara):
        if juego["paso"][j] == LLEGADA:
            delta = -1
        ubicar(j, juego["paso"][j] + delta)
    if juego["paso"][j] == LLEGADA:
        decir(f"¡El jugador {j + 1} es el ganador!")
        win.ontimer(win.bye, 4000)
        return
    for k, ficha in enumerate(juego["fichas"]):
        if k != j and ficha.pos() == juego["fichas"][j].pos():
            ubicar(k, 0)
            print(f"Jugador {k + 1} eliminado, sale otra vez de su base.")
    if cara < 6:
        juego["turno"] = (j + 1) % len(juego["fichas"])
    decir(f"(último dado: {cara}) Ahora va el jugador {juego['turno'] + 1}: tecla l")
    juego["ocupado"] = False


win = turtle.Screen()
win.setup(720, 720)
win.tracer(0)
pluma = turtle.Turtle(visible=False)
for j in range(4):
    for i in list(range(1, 15)) + list(range(57, LLEGADA)):
        u, v = molde[i]
        mancha(j, [(u - .5, v - .5), (u + .5, v - .5), (u + .5, v + .5), (u - .5, v + .5)],
               "white" if i < 57 else PALETA[j])
    mancha(j, [(-.5, .5), (0, 0), (-.5, -.5)], PALETA[j])
rotulo = turtle.Turtle(visible=False)
rotulo.pu()
rotulo.setpos(0, -335)
win.tracer(1)

entrada = input("¿De a cuántos jugamos? (2, 3 o 4) ")
while entrada.strip() not in ["2", "3", "4"]:
    entrada = input("Eso no sirve. ¿2, 3 o 4? ")
for j in range(int(entrada)):
    ficha = turtle.Turtle("turtle")
    ficha.pu()
    ficha.color("black", PALETA[j])
    juego["fichas"].append(ficha)
    juego["paso"].append(0)
    ubicar(j, 0)

decir("Empieza el jugador 1: haz clic en la ventana y pulsa la tecla l")
win.onkey(al_presionar, "l")
win.listen()
win.mainloop()
