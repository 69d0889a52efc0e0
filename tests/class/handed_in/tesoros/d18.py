import random
import msvcrt

def asignarPosicionElementos():
    pasillo = [1]*8 + [2]*8 + [3]*8 + [0]*25
    random.shuffle(pasillo)
    return [[i+2 for i in range(49) if pasillo[i] == t] for t in (1, 2, 3)]

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return random.choice((-1, -2, -3))

def mostrarElemento(posicion, coleccion):
    texto = "VACIO"
    if posicion in coleccion[0]: texto = "ESPADA (arma)"
    if posicion in coleccion[1]: texto = "PAN (viveres)"
    if posicion in coleccion[2]: texto = "COFRE (tesoro)"
    print("| Contenido ....", texto)

def recogerElemento(estado, posicion, coleccion):
    if posicion in coleccion[-1-estado]:
        coleccion[-1-estado].remove(posicion)
        return -estado
    else:
        return 0

def mostrarMensaje(jugador):
    print("| Estado .......", "FORTALEZA HAMBRE SUPER-HEROE".split()[-1-jugador[4]])
    print("| Ubicacion ....", jugador[0])

def calcularRiqueza(armas, viveres, tesoros):
    r = armas/2 + 1
    r = r*100
    return r + 0.5*viveres + tesoros

def turno(nombre, j, mias, suyas):
    print("+------ EQUIPO", nombre, "------ (una tecla)")
    msvcrt.getch()
    d = LanzarDado()
    j[4] = generarEstado()
    print("| Dado .........", d)
    if j[0] + d > 50:
        print("| Accion ....... NINGUNA")
    elif j[0] + d in suyas:
        resp = "2"
        if j[3] > 0:
            resp = input("| Casilla ajena. [1] pagar tesoro [2] retroceder: ")
        if resp == "1":
            j[3] -= 1
            j[0] += d
            print("| Accion ....... AVANZA (pago)")
        else:
            j[0] = max(1, j[0] + d - 10)
            print("| Accion ....... RETROCEDE")
    else:
        j[0] += d
        mias.append(j[0])
        print("| Accion ....... AVANZA")
        mostrarElemento(j[0], elementos)
        e = recogerElemento(j[4], j[0], elementos)
        if e != 0:
            j[e] += 1
            print("| Recogido ..... SI")
    mostrarMensaje(j)
    return j[0] == 50

elementos = asignarPosicionElementos()
# posicion, armas, viveres, tesoros, estado
amarillo = [1, 0, 0, 0, 0]
azul = [1, 0, 0, 0, 0]
c1 = []
c2 = []
while not turno("AMARILLO", amarillo, c1, c2):
    if turno("AZUL", azul, c2, c1):
        break
r1 = calcularRiqueza(amarillo[1], amarillo[2], amarillo[3])
r2 = calcularRiqueza(azul[1], azul[2], azul[3])
print("\nRIQUEZA FINAL\nAMARILLO", r1, "\nAZUL    ", r2)
if r1 > r2: print("CAMPEON: AMARILLO")
elif r1 < r2: print("CAMPEON: AZUL")
else: print("EMPATE")
