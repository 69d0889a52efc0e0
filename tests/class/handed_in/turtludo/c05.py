import turtle as tt
import random as rd

def coordenada(p):
    if p <= 3: return -280, 80-40*p
    if p <= 9: return -280+40*(p-3), -40
    if p <= 15: return -40, -40-40*(p-9)
    if p <= 17: return -40+40*(p-15), -280
    if p <= 23: return 40, -280+40*(p-17)
    if p <= 29: return 40+40*(p-23), -40
    if p <= 31: return 280, -40+40*(p-29)
    if p <= 37: return 280-40*(p-31), 40
    if p <= 43: return 40, 40+40*(p-37)
    if p <= 45: return 40-40*(p-43), 280
    if p <= 51: return -40, 280-40*(p-45)
    if p <= 56: return -40-40*(p-51), 40
    return -240+40*(p-57), 0

def ir(quien, p):
    x, y = coordenada(p)
    if quien == 0: F[0].goto(x, y)
    if quien == 1: F[1].goto(-x, -y)
    if quien == 2: F[2].goto(-y, x)
    if quien == 3: F[3].goto(y, -x)

def raya(a, b, c, d):
    tt.up(); tt.goto(a, b); tt.down(); tt.goto(c, d)

tt.speed(0)
for v in range(-300, 301, 40):
    largo = 300 if abs(v) <= 60 else 60
    raya(v, -largo, v, largo)
    raya(-largo, v, largo, v)
tt.width(14)
tt.color("red"); raya(-240, 0, -10, 0)
tt.color("blue"); raya(240, 0, 10, 0)
tt.color("yellow"); raya(0, -240, 0, -10)
tt.color("green"); raya(0, 240, 0, 10)
tt.ht()

N = 0
while N < 2 or N > 4:
    N = int(input("Hola! cuantas personas juegan hoy (2, 3 o 4)? "))
nombres = ["ROJO", "AZUL", "AMARILLO", "VERDE"]
F = []
cont = []
for c in ["red", "blue", "yellow", "green"][:N]:
    f = tt.Turtle()
    f.shape("turtle")
    f.color("black", c)
    f.up()
    F.append(f)
    cont.append(0)
    ir(len(F)-1, 0)
q = 0
fin = False
while not fin:
    print("------ turno del", nombres[q], "------")
    if input("l = lanzar: ") == "l":
        num = rd.randint(1, 6)
        print("Avanzas", num)
        meta = cont[q] + num
        while cont[q] < meta and cont[q] < 63:
            cont[q] += 1
            ir(q, cont[q])
        for i in range(meta - 63):
            cont[q] -= 1
            ir(q, cont[q])
        for o in range(N):
            if o != q and cont[o] == cont[q]:
                print("Uy! el", nombres[o], "vuelve al inicio")
                cont[o] = 0
                ir(o, 0)
        if cont[q] == 63:
            fin = True
        elif num != 6:
            q = (q+1) % N
print("Tenemos ganador: el jugador", q+1)
