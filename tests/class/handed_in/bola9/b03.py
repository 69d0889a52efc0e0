import msvcrt, os, random, time

huecos = []
for cx in (0, 1, 2, 33, 34, 35, 36, 67, 68, 69):
    for cy in (0, 1, 18, 19):
        huecos.append([cx, cy])
flechas = {b'H': (-1, -1), b'M': (1, -1), b'P': (1, 1), b'K': (-1, 1)}

def pantalla(texto):
    os.system("cls")
    m = [[" "] * 70 for _ in range(20)]
    for h in huecos:
        m[h[1]][h[0]] = "█"
    for b in reversed(bolas):
        m[b["y"]][b["x"]] = str(b["n"])
    print("╔" + "═" * 70 + "╗")
    for f in m:
        print("║" + "".join(f) + "║")
    print("╚" + "═" * 70 + "╝")
    print("Rayados", [b["n"] for b in bolsa["Rayados"]], " Lisos", [b["n"] for b in bolsa["Lisos"]])
    print(texto)

otra = "s"
while otra in ("s", "si"):
    bolas = []
    for n, x in enumerate(random.sample(range(4, 66), 9)):
        bolas.append({"n": n + 1, "x": x, "y": random.randint(2, 17)})
    bolsa = {"Rayados": [], "Lisos": []}
    print("Bienvenidos al billar! Juegan Rayados contra Lisos por 3 minutos")
    print("arriba=↖ derecha=↗ abajo=↘ izquierda=↙")
    input("Enter para armar la mesa...")
    fin = time.time() + 180
    quien = "Rayados"
    while bolas:
        b = bolas[0]
        pantalla(f"Tira {quien} la bola {b['n']} - faltan {int(fin - time.time())} segundos")
        k = None
        while k not in flechas:
            k = msvcrt.getch()
            k = msvcrt.getch() if k in (b'\xe0', b'\x00') else None
        if time.time() > fin:
            break
        vx, vy = flechas[k]
        golpes = 0
        while True:
            lado = not 0 <= b["x"] + vx < 70
            techo = not 0 <= b["y"] + vy < 20
            if lado or techo:
                if golpes == 3:
                    break
                golpes += 1
                vx = -vx if lado else vx
                vy = -vy if techo else vy
            b["x"] += vx
            b["y"] += vy
            pantalla("bandas: " + str(golpes))
            time.sleep(0.02)
            if [b["x"], b["y"]] in huecos:
                bolsa[quien].append(bolas.pop(0))
                break
        quien = "Lisos" if quien == "Rayados" else "Rayados"
    print("\n--- RESUMEN ---")
    for q in bolsa:
        print(q, "metió", len(bolsa[q]), "bolas y no metió", 9 - len(bolsa[q]))
    if len(bolsa["Rayados"]) == len(bolsa["Lisos"]):
        print("Nadie gana, es empate")
    else:
        print("Gana", max(bolsa, key=lambda q: len(bolsa[q])))
    otra = input("Revancha? (si/no): ").lower()
