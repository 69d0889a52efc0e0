# TurtLudo con numeros complejos: multiplicar por 1j gira 90 grados,
# asi que basta con describir el camino del rojo.
from turtle import Turtle, Screen
from random import randint

pantalla = Screen()
pantalla.tracer(0)
GIRO = (1, -1, 1j, -1j)
TINTA = ("red", "blue", "yellow", "green")

ruta = [-280 + 80j]
rumbo = -40j
for largo, vuelta in [(3, 1j)] + [(6, -1j), (6, 1j), (2, 1j)] * 3 + [(6, -1j), (6, 1j), (1, 1j), (7, 1)]:
    for _ in range(largo):
        ruta.append(ruta[-1] + rumbo)
    rumbo *= vuelta
FIN = len(ruta) - 1

fondo, capa = Turtle(visible=False), Turtle(visible=False)
fondo.up()
capa.up()


def poligono(puntos, color):
    fondo.goto(puntos[-1].real, puntos[-1].imag)
    fondo.color("black", color)
    fondo.down()
    fondo.begin_fill()
    for z in puntos:
        fondo.goto(z.real, z.imag)
    fondo.end_fill()
    fondo.up()


def pintar():
    capa.clear()
    for q, k in enumerate(estado):
        z = ruta[k] * GIRO[q]
        capa.goto(z.real, z.imag)
        capa.dot(30, "black")
        capa.dot(26, TINTA[q])
    pantalla.update()


for z in ruta[1:-1]:
    poligono([z + (20 + 20j) * 1j ** e for e in range(4)], "white")
for g, tinta in zip(GIRO, TINTA):
    poligono([g * z for z in (0, -40 + 30j, -40 + 12j, -260 + 12j, -260 - 12j, -40 - 12j, -40 - 30j)], tinta)
pantalla.update()

resp = pantalla.textinput("Inicio", "Cantidad de jugadores")
while resp not in ("2", "3", "4"):
    resp = pantalla.textinput("Error", "La cantidad de jugadores debe estar entre 2 y 4")
estado = [0] * int(resp)
pintar()

q = 0
while FIN not in estado:
    if pantalla.textinput(f"Jugador {q + 1}", "Escribe l para lanzar el dado") not in ("l", "L"):
        continue
    cara = randint(1, 6)
    print(f"Jugador {q + 1}: {cara} en el dado")
    desde = estado[q]
    for s in range(1, cara + 1):
        estado[q] = FIN - abs(FIN - desde - s)
        pintar()
    aqui = ruta[estado[q]] * GIRO[q]
    estado = [0 if o != q and ruta[k] * GIRO[o] == aqui else k for o, k in enumerate(estado)]
    pintar()
    q = (q + (cara != 6)) % len(estado)

print(f"Victoria del jugador {estado.index(FIN) + 1}")
