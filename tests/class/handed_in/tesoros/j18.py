import random
import time

# cada jugador es una lista
# 0 nombre  1 casilla  2 estado  3 armas  4 viveres  5 tesoros

def asignar_posicion_elementos():
    coleccion = [[], [], []]
    cuantos = 0
    while cuantos < 24:
        c = random.randrange(2, 51)
        if c in coleccion[0] + coleccion[1] + coleccion[2]:
            continue
        coleccion[cuantos // 8].append(c)
        cuantos += 1
    return coleccion

def lanzar_dado():
    return random.randrange(6) + 1

def generar_estado():
    return random.randrange(-3, 0)

def mostrar_elemento(posicion, coleccion):
    if posicion in coleccion[0]:
        print("Se topa con un arma.", end=" ")
    elif posicion in coleccion[1]:
        print("Se topa con víveres.", end=" ")
    elif posicion in coleccion[2]:
        print("Se topa con un tesoro.", end=" ")
    else:
        print("No encuentra nada.", end=" ")

def recoger_elemento(estado, posicion, coleccion):
    cual = 0
    for i in range(len(coleccion)):
        for k in range(len(coleccion[i])):
            if coleccion[i][k] == posicion and estado == -(i + 1):
                coleccion[i][k] = None
                cual = i + 1
    return cual

def mostrar_mensaje(jugador):
    frases = {-3: "súper-héroe", -2: "hambre", -1: "fortaleza"}
    print(f"Termina en la casilla {jugador[1]} en modo {frases[jugador[2]]}.")

def calcular_riqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

pirata = ["Pirata", 1, -1, 0, 0, 0]
ninja = ["Ninja", 1, -1, 0, 0, 0]
bitacora = []
objetos = asignar_posicion_elementos()

print("Había una vez un Pirata y un Ninja en un corredor de 50 metros...")
time.sleep(0.3)
print("Los dos arrancan en la casilla 1.\n")

yo = pirata
el_otro = ninja
while True:
    puntos = lanzar_dado()
    yo[2] = generar_estado()
    print(f"Turno del {yo[0]}: tira el dado y le sale {puntos}.", end=" ")
    if puntos > 50 - yo[1]:
        print("Es demasiado así que se queda quieto.", end=" ")
    else:
        yo[1] += puntos
        if [el_otro[0], yo[1]] in bitacora:
            print(f"En la {yo[1]} hay huellas del {el_otro[0]}!", end=" ")
            # solo vale la pena pagar si ya paso del metro 10
            if yo[5] > 0 and yo[1] > 10:
                yo[5] -= 1
                print("Suelta un tesoro para no retroceder.", end=" ")
            else:
                yo[1] -= 10
                if yo[1] < 1:
                    yo[1] = 1
                print("Retrocede asustado.", end=" ")
        else:
            bitacora.append([yo[0], yo[1]])
            print("Avanza.", end=" ")
            mostrar_elemento(yo[1], objetos)
            cual = recoger_elemento(yo[2], yo[1], objetos)
            if cual != 0:
                yo[cual + 2] += 1
                print("Y se lo lleva!", end=" ")
    mostrar_mensaje(yo)
    if yo[1] == 50:
        break
    if yo == pirata:
        yo = ninja
        el_otro = pirata
    else:
        yo = pirata
        el_otro = ninja

rp = calcular_riqueza(pirata[3], pirata[4], pirata[5])
rn = calcular_riqueza(ninja[3], ninja[4], ninja[5])
print(f"\nEl {yo[0]} salió del corredor y la aventura terminó.")
print(f"El Pirata acumuló una riqueza de {rp} y el Ninja una riqueza de {rn}.")
if rp > rn:
    print("Por lo tanto gana el Pirata.")
elif rn > rp:
    print("Por lo tanto gana el Ninja.")
else:
    print("Por lo tanto es un empate.")
