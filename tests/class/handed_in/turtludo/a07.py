import turtle as tt
import random as rd

L = 40
col = ['red', 'blue', 'yellow', 'green']

def lugar(j, p):
    # se calcula para el rojo y despues se rota
    g = [0, 2, 1, 3][j]
    if p == 0:
        x, y = -7, 2
    elif p > 56:
        x, y = p - 63, 0
    else:
        g += (p - 1) // 14
        r = (p - 1) % 14
        if r < 3:
            x, y = -7, 1 - r
        elif r < 9:
            x, y = r - 9, -1
        else:
            x, y = -1, 7 - r
    g %= 4
    if g == 1: return -y * L, x * L
    if g == 2: return -x * L, -y * L
    if g == 3: return y * L, -x * L
    return x * L, y * L

def caja(xy, c):
    tt.pu(); tt.goto(xy[0] + L / 2, xy[1] + L / 2); tt.pd()
    tt.seth(180); tt.fillcolor(c); tt.begin_fill()
    for _ in range(4):
        tt.fd(L); tt.lt(90)
    tt.end_fill()

tt.tracer(0); tt.ht()
for p in range(1, 57):
    caja(lugar(0, p), 'white')
for j in range(4):
    for p in range(57, 63):
        caja(lugar(j, p), col[j])
    tt.pu(); tt.home(); tt.seth([135, 315, 225, 45][j]); tt.begin_fill()
    tt.fd(28); tt.lt(135); tt.fd(40); tt.goto(0, 0); tt.end_fill()
tt.tracer(1)

n = -1
while n not in range(2, 5):
    n = int(input('Jugadores [2..4]: '))
F = [tt.Turtle('circle') for _ in range(n)]
P = [0] * n
for j in range(n):
    F[j].pu(); F[j].color('black', col[j]); F[j].goto(lugar(j, 0))

j = 0
while 63 not in P:
    while input('J%d (l)> ' % (j + 1)) != 'l':
        pass
    d = rd.randrange(1, 6)
    print('dado =', d)
    ida = min(d, 63 - P[j])
    for s in [1] * ida + [-1] * (d - ida):
        P[j] += s
        F[j].goto(lugar(j, P[j]))
    for k in range(n):
        if k != j and lugar(k, P[k]) == lugar(j, P[j]):
            P[k] = 0
            F[k].goto(lugar(k, 0))
            print('J%d comido' % (k + 1))
    if d != 6:
        j = (j + 1) % n
print('Ganador: jugador %d' % (P.index(63) + 1))
