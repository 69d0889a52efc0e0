import random as r

def asignarPosicionElementos():
    todo = r.sample(range(2, 51), 24)
    armas, viveres, tesoros = todo[:8], todo[8:16], todo[-8:]
    return [armas, viveres, tesoros]

def LanzarDado():
    return r.randint(1, 6)

def generarEstado():
    return r.randint(1, 3) * -1

def mostrarElemento(posicion, coleccion):
    texto = "ningún elemento"
    if posicion in coleccion[0]: texto = "armas"
    if posicion in coleccion[1]: texto = "víveres"
    if posicion in coleccion[2]: texto = "tesoros"
    print("En la casilla {} existe: {}".format(posicion, texto))

def recogerElemento(estado, posicion, coleccion):
    tipo = 0
    if estado == -1 and posicion in coleccion[0]:
        tipo = 1
    elif estado == -2 and posicion in coleccion[1]:
        tipo = 2
    elif estado == -3 or posicion in coleccion[2]:
        tipo = 3
    if tipo and posicion in coleccion[tipo-1]:
        coleccion[tipo-1].remove(posicion)
    return tipo

def mostrarMensaje(jugador):
    e = {-1: "Fortaleza", -2: "Hambre", -3: "Súper-héroe"}[jugador[5]]
    print("{} | Estado: {} | Posición: {}".format(jugador[0], e, jugador[4]))
    print("Armas: {}  Víveres: {}  Tesoros: {}".format(*jugador[1:4]))

def calcularRiqueza(armas, viveres, tesoros):
    return (armas/2 + 1)*100 + 0.5*viveres + tesoros

# nombre, armas, viveres, tesoros, posicion, estado, visitadas
A = [input("Ingrese jugador 1: "), 0, 0, 0, 1, -1, []]
B = [input("Ingrese jugador 2: "), 0, 0, 0, 1, -1, []]
col = asignarPosicionElementos()
cont = 1
while A[4] != 50 and B[4] != 50:
    j, o = (A, B) if cont % 2 == 1 else (B, A)
    print("=" * 40)
    print("TURNO #{}: {}".format(cont, j[0]))
    dado = LanzarDado()
    print("Resultado del dado:", dado)
    j[5] = generarEstado()
    nueva = j[4] + dado
    if nueva > 50:
        print("Permanece en su sitio")
    elif nueva in o[6] and j[3] == 0:
        print("Retrocede")
        j[4] = 1 if nueva < 11 else nueva - 10
    elif nueva in o[6]:
        print("Avanza usando un tesoro como peaje")
        j[3] -= 1
        j[4] = nueva
    else:
        print("Avanza")
        j[4] = nueva
        j[6].append(nueva)
        mostrarElemento(nueva, col)
        t = recogerElemento(j[5], nueva, col)
        if t > 0:
            j[t] += 1
            print("Ha recogido", ["", "armas", "víveres", "tesoros"][t])
    mostrarMensaje(j)
    cont += 1
ra = calcularRiqueza(A[1], A[2], A[3])
rb = calcularRiqueza(B[1], B[2], B[3])
print("Riqueza de", A[0], ":", ra)
print("Riqueza de", B[0], ":", rb)
if ra == rb:
    print("Hay un empate")
else:
    print("Ganador:", A[0] if ra > rb else B[0])
