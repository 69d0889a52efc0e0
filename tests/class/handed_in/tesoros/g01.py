import random

# la ficha es una lista: [nombre, casilla, estado, armas, viveres, tesoros]
huellas = "." * 51

def asignarPosicionElementos():
    urna = list(range(2, 51))
    random.shuffle(urna)
    return [urna[0:24:3], urna[1:24:3], urna[2:24:3]]

def LanzarDado():
    return int(random.random() * 6) + 1

def generarEstado():
    return -random.randint(1, 3)

def mostrarElemento(posicion, coleccion):
    if posicion in coleccion[0]:
        print("   Narrador: algo brilla en el piso... son armas")
    elif posicion in coleccion[1]:
        print("   Narrador: huele rico... son viveres")
    elif posicion in coleccion[2]:
        print("   Narrador: un cofre... es un tesoro")
    else:
        print("   Narrador: solo hay polvo")

def recogerElemento(estado, posicion, coleccion):
    if posicion in coleccion[-estado - 1]:
        coleccion[-estado - 1].remove(posicion)
        return -estado
    return 0

def mostrarMensaje(jugador):
    como = {-1: "fortaleza", -2: "hambre", -3: "super-heroe"}[jugador[2]]
    print("   " + jugador[0] + ": estoy en el metro", jugador[1], "y mi estado es", como)

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

print("~~~ ACUMULA-TESOROS, obra en varios actos ~~~")
yo = ["Pirata", 1, -1, 0, 0, 0]
otro = ["Vikingo", 1, -1, 0, 0, 0]
cosas = asignarPosicionElementos()
acto = 0
while otro[1] != 50:
    acto += 1
    input("\nActo " + str(acto) + ", le toca al " + yo[0] + " (enter) ")
    d = LanzarDado()
    print("   " + yo[0] + ": saque un", d)
    if yo[1] + d > 50:
        print("   Narrador: es demasiado, no se mueve")
    else:
        yo[1] += d
        print("   Narrador: avanza hasta el metro", yo[1])
        if huellas[yo[1]] == otro[0][0]:
            print("   Narrador: ahi estan las huellas del", otro[0])
            if yo[5] > 0 and input("   Sueltas un tesoro para quedarte? (si/no) ").lower().startswith("s"):
                yo[5] -= 1
                print("   Narrador: suelta un tesoro y se queda")
            else:
                yo[1] = max(1, yo[1] - 10)
                print("   Narrador: retrocede hasta el metro", yo[1])
        else:
            huellas = huellas[:yo[1]] + yo[0][0] + huellas[yo[1] + 1:]
            yo[2] = generarEstado()
            mostrarMensaje(yo)
            mostrarElemento(yo[1], cosas)
            r = recogerElemento(yo[2], yo[1], cosas)
            if r:
                yo[2 + r] += 1
                print("   " + yo[0] + ": me lo llevo!")
            yo, otro = otro, yo
            continue
        yo[2] = generarEstado()
    mostrarMensaje(yo)
    yo, otro = otro, yo

print("\nTELON. El", otro[0], "salio del corredor")
for f in (yo, otro):
    f.append(calcularRiqueza(f[3], f[4], f[5]))
    print(f[0], "- armas", f[3], "viveres", f[4], "tesoros", f[5], "- riqueza", f[6])
if yo[6] == otro[6]:
    print("Empate, aplausos para los dos")
else:
    print("Gana el", yo[0] if yo[6] > otro[6] else otro[0])
