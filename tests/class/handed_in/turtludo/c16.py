from turtle import *
from random import *

tramos = [(-90, 40, 3), (0, 40, 5), (-45, 40*2**0.5, 1), (-90, 40, 5),
          (0, 40, 2), (90, 40, 5), (45, 40*2**0.5, 1), (0, 40, 5),
          (90, 40, 2), (180, 40, 5), (135, 40*2**0.5, 1), (90, 40, 5),
          (180, 40, 2), (270, 40, 5), (225, 40*2**0.5, 1), (180, 40, 4),
          (270, 40, 1), (0, 40, 6)]
movs = []
for ang, dist, veces in tramos:
    movs = movs + [(ang, dist)]*veces
FINAL = len(movs)
info = {"Rojo": ("red", -280, 80, 0), "Azul": ("blue", 280, -80, 180),
        "Amarillo": ("yellow", -80, -280, 90), "Verde": ("green", 80, 280, 270)}

def cancha():
    speed(0)
    for nom in info:
        for i in range(60, 301, 40):
            pu(); home(); seth(info[nom][3]); bk(i); lt(90); bk(60); pd(); fd(120)
        for i in (-60, -20, 20, 60):
            pu(); home(); seth(info[nom][3]+90); fd(i); lt(90); fd(60); pd(); fd(240)
        pu(); home(); seth(info[nom][3]); pd()
        pencolor(info[nom][0]); pensize(18); bk(240)
        pencolor("black"); pensize(1)
    ht()

def tabla():
    print("   COLOR      FALTAN")
    for nom in orden:
        print("  ", nom.ljust(10), FINAL - rec[nom])

cancha()
c = int(input("Total de jugadores --> "))
while c > 4 or c < 2:
    c = int(input("Valor fuera de rango, otra vez --> "))
orden = list(info)[:c]
rec = {}
bicho = {}
for nom in orden:
    rec[nom] = 0
    bicho[nom] = Turtle("turtle")
    bicho[nom].pu()
    bicho[nom].fillcolor(info[nom][0])
    bicho[nom].setpos(info[nom][1], info[nom][2])
campeon = ""
ronda = 0
while campeon == "":
    ronda += 1
    print("######## RONDA", ronda, "########")
    for nom in orden:
        cubo = 6
        while cubo == 6 and campeon == "":
            while input(nom + " lanza (l) --> ") != "l":
                pass
            cubo = randint(1, 6)
            print(nom, "sacó", cubo)
            exceso = 0
            for i in range(cubo):
                if rec[nom] < FINAL:
                    bicho[nom].seth(movs[rec[nom]][0] + info[nom][3])
                    bicho[nom].fd(movs[rec[nom]][1])
                    rec[nom] += 1
                else:
                    exceso += 1
            if exceso:
                bicho[nom].bk(40*exceso)
                rec[nom] -= exceso
            for v in orden:
                if v != nom and bicho[v].distance(bicho[nom]) < 3:
                    print(v, "eliminado, regresa a la partida")
                    rec[v] = 0
                    bicho[v].setpos(info[v][1], info[v][2])
            if rec[nom] == FINAL:
                campeon = nom
    tabla()
print("CAMPEÓN: jugador", orden.index(campeon)+1, "(" + campeon + ")")
