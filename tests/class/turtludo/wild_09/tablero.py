import turtle

COLORES = ("red", "blue", "yellow", "green")
GIROS = (0, 2, 1, 3)

def rotar(p, veces):
    if veces == 0:
        return p
    return rotar((-p[1], p[0]), veces - 1)

cuarto = [(-280, 40), (-280, 0)] + [(x, -40) for x in range(-280, 0, 40)] + [(-40, y) for y in range(-80, -280, -40)]
anillo = [rotar(p, v) for v in range(4) for p in cuarto]
base = [(-280, 80)] + anillo + [(x, 0) for x in range(-240, 0, 40)]

def camino(j):
    return [rotar(p, GIROS[j]) for p in base]

def poligono(t, pts, color):
    t.penup(); t.goto(pts[-1]); t.pendown()
    t.fillcolor(color); t.begin_fill()
    for p in pts:
        t.goto(p)
    t.end_fill()

def dibujar():
    t = turtle.Turtle(); t.speed(0); t.hideturtle()
    for j in range(4):
        for i, (x, y) in enumerate(camino(j)):
            if 1 <= i <= 13 or 56 <= i <= 61:
                poligono(t, [(x-20, y-20), (x+20, y-20), (x+20, y+20), (x-20, y+20)], "white" if i < 56 else COLORES[j])
        for f in ([(-60, 60), (0, 0), (-60, -60)], [(-300, 100), (-140, 100), (-140, 260), (-300, 260)]):
            poligono(t, [rotar(p, GIROS[j]) for p in f], COLORES[j])
