import itertools
import random
import turtle

EQUIPOS = (("rojo", "red", 0), ("azul", "blue", 2), ("amarillo", "yellow", 1), ("verde", "green", 3))


def rotar(p, veces):
    return p if veces == 0 else rotar((-p[1], p[0]), veces - 1)


def pista(giro):
    yield rotar((-280, 80), giro)
    for cuarto in range(4):
        for y in (40, 0):
            yield rotar((-280, y), giro + cuarto)
        for x in range(-280, 0, 40):
            yield rotar((x, -40), giro + cuarto)
        for y in range(-80, -280, -40):
            yield rotar((-40, y), giro + cuarto)
    for x in range(-240, 40, 40):
        yield rotar((x, 0), giro)


def poligono(puntos, giro, relleno):
    turtle.penup()
    turtle.goto(rotar(puntos[-1], giro))
    turtle.pendown()
    turtle.fillcolor(relleno)
    turtle.begin_fill()
    for p in puntos:
        turtle.goto(rotar(p, giro))
    turtle.end_fill()


def escenario():
    turtle.tracer(0)
    turtle.hideturtle()
    for _, tono, giro in EQUIPOS:
        poligono([(-300, 60), (-60, 60), (-60, 300), (-300, 300)], giro, tono)
        for x, y in itertools.product(range(-300, -20, 40), (-60, -20, 20)):
            poligono([(x, y), (x + 40, y), (x + 40, y + 40), (x, y + 40)], giro, "white")
    for _, tono, giro in EQUIPOS:
        poligono([(-260, -10), (-20, -10), (-20, -20), (0, 0), (-20, 20), (-20, 10), (-260, 10)], giro, tono)
    turtle.tracer(1)


def pedir(mensaje, validas):
    dicho = input(mensaje).strip().lower()
    while dicho not in validas:
        dicho = input("  (opciones: " + ", ".join(validas) + ") " + mensaje).strip().lower()
    return dicho


def lanzamientos(nombre):
    cara = 6
    while cara == 6:
        pedir("Juega " + nombre + ": ", ["l"])
        cara = random.sample(range(1, 7), 1)[0]
        print("  dado ->", cara)
        yield cara


def main():
    escenario()
    n = int(pedir("¿Número de jugadores? ", ["2", "3", "4"]))
    print("Se lanza escribiendo l")
    vias = [list(pista(e[2])) for e in EQUIPOS[:n]]
    ind = [0] * n
    for e, via in zip(EQUIPOS, vias):
        f = turtle.Turtle("turtle")
        f.color("black", e[1])
        f.penup()
        f.goto(via[0])
        figuras.append(f)
    for a in itertools.cycle(range(n)):
        for cara in lanzamientos(EQUIPOS[a][0]):
            for bruto in range(ind[a] + 1, ind[a] + cara + 1):
                ind[a] = bruto if bruto < 64 else 126 - bruto
                destino = vias[a][ind[a]]
                figuras[a].setheading(figuras[a].towards(destino))
                figuras[a].goto(destino)
            if ind[a] == 63:
                print("Partida terminada: vence el jugador {} ({})".format(a + 1, EQUIPOS[a][0]))
                return
            for b in set(range(n)) - {a}:
                if vias[b][ind[b]] == destino:
                    print("  el", EQUIPOS[b][0], "es desalojado")
                    ind[b] = 0
                    figuras[b].goto(vias[b][0])


figuras = []
if __name__ == "__main__":
    main()
