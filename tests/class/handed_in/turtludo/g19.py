import turtle
import random

w = turtle.Screen()
w.tracer(0)
z = turtle.Turtle()
z.hideturtle()
cs = ["red", "blue", "yellow", "green"]

# casillas de la vuelta, cada una es columna+fila con letras (h es el centro)
txt = ("ai ah ag bg cg dg eg fg gg gf ge gd gc gb ga ha ia ib ic id ie if ig jg kg lg mg ng "
       "og oh oi ni mi li ki ji ii ij ik il im in io ho go gn gm gl gk gj gi fi ei di ci bi").split()
mio = [["aj"] + txt + "bh ch dh eh fh gh hh".split(),
       ["of"] + txt[28:] + txt[:28] + "nh mh lh kh jh ih hh".split(),
       ["fa"] + txt[14:] + txt[:14] + "hb hc hd he hf hg hh".split(),
       ["jo"] + txt[42:] + txt[:42] + "hn hm hl hk hj hi hh".split()]

def pix(s):
    return (ord(s[0]) - 104) * 40, (ord(s[1]) - 104) * 40

def sq(s, c):
    z.up()
    z.goto(pix(s)[0] - 20, pix(s)[1] - 20)
    z.down()
    z.fillcolor(c)
    z.begin_fill()
    z.fd(40); z.lt(90); z.fd(40); z.lt(90); z.fd(40); z.lt(90); z.fd(40); z.lt(90)
    z.end_fill()

for s in txt:
    sq(s, "white")
for i in range(4):
    for s in mio[i][57:-1]:
        sq(s, cs[i])
w.tracer(1)

while 1:
    nj = input("n° jugadores: ")
    if nj in ("2", "3", "4"):
        nj = int(nj)
        break
    print("invalido (2-4)")
ts = []
for i in range(nj):
    t = turtle.Turtle("arrow")
    t.up()
    t.color("black", cs[i])
    t.goto(pix(mio[i][0]))
    ts += [t]
ps = [0] * nj
pts = [0] * nj

i = 0
while 1:
    if input("j" + str(i + 1) + " l> ") != "l":
        continue
    d = random.randint(1, 6)
    pts[i] += d
    print("dado", d)
    ps[i] += d
    if ps[i] > 63:
        ts[i].goto(0, 0)
        ps[i] -= 2 * (ps[i] - 63)
    else:
        for s in mio[i][ps[i] - d + 1:ps[i]]:
            ts[i].goto(pix(s))
    ts[i].goto(pix(mio[i][ps[i]]))
    if mio[i][ps[i]] == "hh":
        break
    for k in range(nj):
        if k != i and mio[k][ps[k]] == mio[i][ps[i]]:
            ps[k] = 0
            ts[k].goto(pix(mio[k][0]))
            print("j" + str(k + 1), "comido")
    if d != 6:
        i = (i + 1) % nj

print("-- fin --")
print("ganador: jugador", pts.index(max(pts)) + 1)
