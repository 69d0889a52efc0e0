from funciones import *

def partida():
    c = asignarPosicionElementos()
    for k in range(3):
        print(NOMBRES[k + 1], sorted(c[k]))
    js = {n: dict(pos=1, estado=None, armas=0, viveres=0, tesoros=0) for n in (1, 2)}
    pisadas = [(1, 1), (2, 1)]
    n = 2
    for _ in range(1000):
        n = 3 - n
        j = js[n]
        d = LanzarDado()
        print("== Jugador {} saca {} ==".format(n, d))
        p = j["pos"] + d
        if p > 50:
            print("Se queda donde estaba")
            print("@recreo", n, d, j["pos"], "", "", sep=",")
            continue
        accion = "Avanza"
        if (3 - n, p) in pisadas:
            if j["tesoros"] and input("Cambias un tesoro por quedarte? [s/n] ").lower().startswith("s"):
                j["tesoros"] -= 1
            else:
                accion, p = "Retrocede", max(1, p - 10)
        print(accion)
        j.update(pos=p, estado=generarEstado())
        mostrarMensaje(j)
        mostrarElemento(p, c)
        k = queHay(p, c)
        r = 0
        if (1, p) not in pisadas and (2, p) not in pisadas:
            r = recogerElemento(j["estado"], p, c)
        if r:
            j[NOMBRES[r]] += 1
        print("Recoge:", NOMBRES[r])
        pisadas.append((n, p))
        print("@recreo", n, d, p, j["estado"], k, r > 0, sep=",")
        if p == 50:
            break
    a, b = [calcularRiqueza(j["armas"], j["viveres"], j["tesoros"]) for j in js.values()]
    print("Jugador 1:", a, "| Jugador 2:", b)
    print("Gana el 1" if a > b else "Gana el 2" if b > a else "Empate")
    print("@recreo", "winner 1" if a > b else "winner 2" if b > a else "draw")

while True:
    print("\nMENU\n1. Ver reglas\n2. Nueva partida\n0. Salir")
    op = input("> ")
    if op == "1":
        print("Junta objetos; al llegar alguien al 50 se ve quien es mas rico.")
    elif op == "2":
        partida()
    elif op == "0":
        break
    else:
        print("No existe esa opcion")
