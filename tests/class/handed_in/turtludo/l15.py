# TurtLudo edicion "relato deportivo"
# el centro es de las flechas, por eso en las esquinas de adentro se pasa en diagonal
import turtle, random

RELATO = ["¡Qué jugada, señoras y señores!", "El público se pone de pie.", "Avanza con calma, sin apuro.",
          "Se nota el entrenamiento.", "¡Esto no se ve todos los días!"]
camisetas = ["red", "blue", "yellow", "green"]
bases = [(-280, 80), (280, -80), (-80, -280), (80, 280)]
rumbo = [(-1, 0), (1, 0), (0, -1), (0, 1)]
lejos = list(range(80, 281, 40))
cerca = lejos[::-1]
pista = [(-280, 0)] + [(-d, -40) for d in cerca] + [(-40, -d) for d in lejos]
pista += [(0, -280)] + [(40, -d) for d in cerca] + [(d, -40) for d in lejos]
pista += [(280, 0)] + [(d, 40) for d in cerca] + [(40, d) for d in lejos]
pista += [(0, 280)] + [(-40, d) for d in cerca] + [(-d, 40) for d in lejos]
FINAL = 61

def sitio(j, m):
    if m == 0:
        return bases[j]
    a, b = rumbo[j]
    if m > 54:
        return (a * 40 * (FINAL - m), b * 40 * (FINAL - m))
    return pista[(pista.index((a * 280, b * 280)) + m - 2) % 52]

def figura(vertices, color):
    canchero.up()
    canchero.goto(vertices[-1])
    canchero.down()
    canchero.fillcolor(color)
    canchero.begin_fill()
    for v in vertices:
        canchero.goto(v)
    canchero.end_fill()

def baldosa(p, color):
    figura([(p[0] + a, p[1] + b) for a, b in ((20, 20), (-20, 20), (-20, -20), (20, -20))], color)

canchero = turtle.Turtle()
canchero.speed(0)
canchero.ht()
for p in pista:
    baldosa(p, "white")
for j in range(4):
    for m in (0, 55, 56, 57, 58, 59):
        baldosa(sitio(j, m), camisetas[j])
    a, b = rumbo[j]
    figura([(0, 0), (60 * (a + b), 60 * (b + a)), (60 * (a - b), 60 * (b - a))], camisetas[j])

print("¡Muy buenas tardes, amigos del deporte!")
n = int(input("¿Cuántos jugadores saltan a la cancha? "))
while n < 2 or n > 4:
    print("El árbitro no lo permite: de 2 a 4.")
    n = int(input("¿Cuántos jugadores saltan a la cancha? "))
apodos, cracks = [], []
for j in range(n):
    apodos.append(input("Nombre del jugador " + str(j + 1) + ": "))
    c = turtle.Turtle("turtle")
    c.color("black", camisetas[j])
    c.up()
    c.goto(bases[j])
    cracks.append(c)
metros = [0] * n
j = 0
jugadas = 0
while True:
    while input("La tiene " + apodos[j] + " (jugador " + str(j + 1) + "). l para lanzar: ").lower() != "l":
        print("¡Está haciendo tiempo!")
    dado = random.randint(1, 6)
    jugadas += 1
    print("El dado dice", dado, "...", RELATO[jugadas % len(RELATO)])
    ida = min(dado, FINAL - metros[j])
    for s in [1] * ida + [-1] * (dado - ida):
        metros[j] += s
        cracks[j].goto(sitio(j, metros[j]))
    if metros[j] == FINAL:
        print("¡GOOOOL! ¡Gana el jugador " + str(j + 1) + ", " + apodos[j] + "!")
        break
    for r in range(n):
        if r != j and sitio(r, metros[r]) == sitio(j, metros[j]):
            print("¡Barrida! " + apodos[r] + " se va a camarines.")
            metros[r] = 0
            cracks[r].goto(bases[r])
    if dado != 6:
        j = (j + 1) % n
turtle.exitonclick()
