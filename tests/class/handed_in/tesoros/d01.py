import random

def asignarPosicionElementos():
    p = random.sample(range(2, 51), 24)
    return [p[:8], p[8:16], p[16:]]

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return random.choice([-1, -2, -3])

def mostrarElemento(posicion, coleccion):
    if posicion in coleccion[0]:
        print("   en el piso hay: un arma")
    elif posicion in coleccion[1]:
        print("   en el piso hay: viveres")
    elif posicion in coleccion[2]:
        print("   en el piso hay: un tesoro")
    else:
        print("   en el piso hay: polvo")

def recogerElemento(estado, posicion, coleccion):
    lista = coleccion[-estado - 1]
    if posicion in lista:
        lista.remove(posicion)
        return -estado
    return 0

def mostrarMensaje(jugador):
    n = {-1: "fortaleza", -2: "hambre", -3: "super-heroe"}
    print("  ", jugador[0], "queda en el metro", jugador[1], "con", n[jugador[2]])

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

print("$$$$ ACUMULA TESOROS $$$$")
a = [input("Como se llama el primero? "), 1, 0, [0, 0, 0], []]
b = [input("Y el segundo? "), 1, 0, [0, 0, 0], []]
cosas = asignarPosicionElementos()
yo, otro = a, b
while a[1] != 50 and b[1] != 50:
    input("\nDale enter " + yo[0] + " ")
    d = LanzarDado()
    print("   te salio", d)
    yo[2] = generarEstado()
    if yo[1] + d > 50:
        print("   te pasas, no te mueves")
    else:
        yo[1] += d
        print("   avanzas")
        if yo[1] in otro[4]:
            print("   por aqui ya paso", otro[0])
            if yo[3][2] > 0 and input("   botas un tesoro para quedarte? (si/no) ").lower().startswith("s"):
                yo[3][2] -= 1
                print("   botaste un tesoro")
            else:
                yo[1] = max(1, yo[1] - 10)
                print("   retrocedes 10 metros")
        elif yo[1] not in yo[4]:
            yo[4].append(yo[1])
            mostrarElemento(yo[1], cosas)
            r = recogerElemento(yo[2], yo[1], cosas)
            if r:
                yo[3][r - 1] += 1
                print("   a la mochila!")
    mostrarMensaje(yo)
    yo, otro = otro, yo

ra = calcularRiqueza(a[3][0], a[3][1], a[3][2])
rb = calcularRiqueza(b[3][0], b[3][1], b[3][2])
print("\nRiqueza de", a[0], "=", ra)
print("Riqueza de", b[0], "=", rb)
if ra == rb:
    print("Quedaron empatados")
else:
    print("Gana", a[0] if ra > rb else b[0])
