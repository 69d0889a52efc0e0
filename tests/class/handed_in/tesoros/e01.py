import random

def asignarPosicionElementos():
    usados = []
    while len(usados) < 24:
        n = random.randint(2, 50)
        if n not in usados:
            usados.append(n)
    return [usados[0:8], usados[8:16], usados[16:24]]

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return random.randint(-3, -1)

def mostrarElemento(posicion, coleccion):
    if posicion in coleccion[0]:
        print("En el piso hay un arma")
    elif posicion in coleccion[1]:
        print("En el piso hay viveres")
    elif posicion in coleccion[2]:
        print("En el piso hay un tesoro")
    else:
        print("En el piso no hay nada")

def recogerElemento(estado, posicion, coleccion):
    k = -estado
    if posicion in coleccion[k - 1]:
        coleccion[k - 1].remove(posicion)
        return k
    return 0

def mostrarMensaje(jugador):
    e = {-1: "fortaleza", -2: "hambre", -3: "super-heroe"}
    print(jugador[0], "quedo en el metro", jugador[1], "y su estado es", e[jugador[2]])

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

print("*** ACUMULA TESOROS ***")
# nombre, posicion, estado, armas, viveres, tesoros, pisadas
a = [input("Como se llama el primer jugador? "), 1, 0, 0, 0, 0, []]
b = [input("Y el segundo? "), 1, 0, 0, 0, 0, []]
cosas = asignarPosicionElementos()
yo = a
otro = b
while a[1] != 50 and b[1] != 50:
    print()
    input("Le toca a " + yo[0] + ", aplaste enter ")
    d = LanzarDado()
    print("Salio", d)
    n = yo[1] + d
    yo[2] = generarEstado()
    if n > 50:
        print("Muy alto, no se mueve")
    elif n in otro[6]:
        print("Por el metro", n, "ya paso", otro[0])
        r = "n"
        if yo[5] > 0:
            r = input("Quiere botar un tesoro para quedarse? (s/n) ").lower()
        if r == "s" or r == "si":
            yo[5] -= 1
            yo[1] = n
            print("Bota un tesoro y avanza")
        else:
            yo[1] = n - 10
            if yo[1] < 1:
                yo[1] = 1
            print("Retrocede")
    else:
        print("Avanza")
        yo[1] = n
        yo[6].append(n)
        mostrarElemento(n, cosas)
        x = recogerElemento(yo[2], n, cosas)
        if x != 0:
            yo[2 + x] += 1
            print("Lo recoge!")
    mostrarMensaje(yo)
    yo, otro = otro, yo

ra = calcularRiqueza(a[3], a[4], a[5])
rb = calcularRiqueza(b[3], b[4], b[5])
print("\nSe acabo")
print(a[0], "->", a[3], "armas,", a[4], "viveres,", a[5], "tesoros, riqueza", ra)
print(b[0], "->", b[3], "armas,", b[4], "viveres,", b[5], "tesoros, riqueza", rb)
if ra > rb:
    print("Gana", a[0])
elif rb > ra:
    print("Gana", b[0])
else:
    print("Empataron")
