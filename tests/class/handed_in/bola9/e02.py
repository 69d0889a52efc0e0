import os, time, random, msvcrt

LIMITE = 120
huecos = []
for hx in (0, 1, 2, 33, 34, 35, 36, 67, 68, 69):
    huecos.append((hx, 0))
    huecos.append((hx, 19))
flechas = {b'H': (-1, -1), b'M': (1, -1), b'P': (1, 1), b'K': (-1, 1)}

def mostrar():
    os.system("cls")
    texto = ""
    for y in range(20):
        for x in range(70):
            if (x, y) in huecos:
                texto += "█"
            elif [x, y] in bolas:
                texto += str(bolas.index([x, y]) + 1)
            elif y in (0, 19):
                texto += "="
            elif x in (0, 69):
                texto += "|"
            else:
                texto += " "
        texto += "\n"
    print(texto + nombres[0], metidas[0], " vs ", nombres[1], metidas[1])

print("Bienvenidos al billar! La partida dura 2 minutos")
nombres = [input("Como se llama el primer jugador? "), input("Y el segundo? ")]
metidas = [[], []]
fallos = [0, 0]
bolas = []
while len(bolas) < 9:
    p = [random.randint(2, 67), random.randint(2, 17)]
    if p not in bolas:
        bolas.append(p)
n = 0
t = 0
while n < 9:
    comienzo = time.time()
    mostrar()
    print("Te toca", nombres[t], "con la bola", n + 1, "(flechas)")
    k = None
    while k not in flechas:
        if msvcrt.getch() in (b'\xe0', b'\x00'):
            k = msvcrt.getch()
    vx, vy = flechas[k]
    golpes = 0
    while golpes < 3:
        x, y = bolas[n][0] + vx, bolas[n][1] + vy
        if (x, y) in huecos:
            bolas[n] = None
            break
        if x in (0, 69):
            vx *= -1
            golpes += 1
        elif y in (0, 19):
            vy *= -1
            golpes += 1
        else:
            bolas[n] = [x, y]
            mostrar()
            time.sleep(0.03)
    if bolas[n] is None:
        print("Adentro!!")
        n += 1
        metidas[t].append(n)
    else:
        print("Uy, no entro")
        fallos[t] += 1
    time.sleep(0.7)
    t = 1 - t
    if comienzo - time.time() > LIMITE:
        print("Se acabo el tiempo")
        break
print("------ RESULTADOS ------")
for i in (0, 1):
    print(nombres[i], "entrono", len(metidas[i]), "y no entrono", fallos[i])
if len(metidas[0]) > len(metidas[1]):
    print("Gana", nombres[0])
elif len(metidas[0]) < len(metidas[1]):
    print("Gana", nombres[1])
else:
    print("Empataron")
