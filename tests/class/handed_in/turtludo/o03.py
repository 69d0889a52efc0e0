# TurtLudo con numeros complejos (los vimos en mate: multiplicar por i gira 90 grados)
import turtle as tt
from random import choice
from itertools import cycle

U = 36
CARAS = {"⚀": 1, "⚁": 2, "⚂": 3, "⚃": 4, "⚄": 5, "⚅": 6}
GIRO = {1: 1, 2: -1, 3: 1j, 4: -1j}
TINTA = {1: "red", 2: "blue", 3: "gold", 4: "green"}

cuarto = [-7+1j, -7] + [k-1j for k in range(-7, 0)] + [-1-k*1j for k in range(2, 7)]
anillo = [z * g for g in (1, 1j, -1, -1j) for z in cuarto]
Z = [-7+2j] + anillo + [-7+1j] + list(range(-7, 1))
FIN = len(Z) - 1

xy = lambda z: (z.real * U, z.imag * U)

tt.tracer(False)
tt.penup()
tt.shape("square")
tt.shapesize(U / 20)
for j in GIRO:
    for k, z in enumerate(Z[:-1]):
        tt.color("gray", TINTA[j] if k == 0 or k > 58 else "ivory")
        tt.goto(xy(z * GIRO[j]))
        tt.stamp()
tt.home()
tt.write("★", align="center")
tt.hideturtle()
tt.tracer(True)

while (r := input("n jugadores, n ∈ {2,3,4} → ").strip()) not in ("2", "3", "4"):
    print(r, "∉ {2,3,4}")

k = {j: 0 for j in range(1, int(r) + 1)}
peon = {j: tt.Turtle("triangle") for j in k}
for j in k:
    peon[j].color("black", TINTA[j])
    peon[j].penup()
    peon[j].goto(xy(Z[0] * GIRO[j]))


def jugadas():
    for j in cycle(k):
        v = 6
        while v == 6:
            while input(f"J{j} [l] → ").strip().lower() != "l":
                pass
            cara = choice(list(CARAS))
            v = CARAS[cara]
            print(f"   {cara} = {v}")
            yield j, v


for j, v in jugadas():
    for k[j] in [FIN - abs(FIN - k[j] - s) for s in range(1, v + 1)]:
        peon[j].goto(xy(Z[k[j]] * GIRO[j]))
    for o in k:
        if o != j and Z[k[o]] * GIRO[o] == Z[k[j]] * GIRO[j]:
            print(f"   J{j} ∩ J{o} ≠ ∅, así que J{o} parte de cero")
            k[o] = 0
            peon[o].goto(xy(Z[0] * GIRO[o]))
    if k[j] == FIN:
        print(f"∴ gana el jugador {j} ∎")
        break
