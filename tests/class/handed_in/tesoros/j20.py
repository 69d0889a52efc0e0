import random

def LanzarDado():
    return random.randrange(1, 6)

def generarEstado():
    x = random.randint(1, 3)
    if x == 1:
        return "fortaleza"
    if x == 2:
        return "hambre"
    if x == 3:
        return "super-heroe"

#aqui armo el corredor
corredor = ["inicio"]
resto = ["arma"] * 8 + ["vivere"] * 8 + ["tesoro"] * 8 + ["nada"] * 25
random.shuffle(resto)
corredor = ["x"] + corredor + resto
dueño = [0] * 51
print("armas:", [i for i in range(51) if corredor[i] == "arma"])
print("viveres:", [i for i in range(51) if corredor[i] == "vivere"])
print("tesoros:", [i for i in range(51) if corredor[i] == "tesoro"])

posicionjugador1 = 1
posicionjugador2 = 1
armasjugador1 = 0
armasjugador2 = 0
viveresjugador1 = 0
viveresjugador2 = 0
tesorosjugador1 = 0
tesorosjugador2 = 0
contador = 1

while posicionjugador1 != 50 and posicionjugador2 != 50:
    print(" ")
    print("jugada numero", contador)
    dado = LanzarDado()
    estado = generarEstado()
    if contador % 2 == 1:
        print("le corresponde al jugador 1")
        print("el resultado del dado es", dado)
        print("su estado es", estado)
        if posicionjugador1 + dado < 51:
            posicionjugador1 = posicionjugador1 + dado
            if dueño[posicionjugador1] == 2:
                if tesorosjugador1 > 0:
                    pregunta = input("casilla visitada, escriba 1 para dar un tesoro o 2 para retroceder ")
                else:
                    pregunta = "2"
                if pregunta == "1":
                    tesorosjugador1 = tesorosjugador1 - 1
                    print("dio un tesoro y avanza")
                else:
                    print("el jugador retrocede")
                    posicionjugador1 = posicionjugador1 - 10
                    if posicionjugador1 < 1:
                        posicionjugador1 = 1
            else:
                print("el jugador avanza")
                dueño[posicionjugador1] = 1
                print("en la casilla hay", corredor[posicionjugador1])
                if corredor[posicionjugador1] == "arma" and estado == "fortaleza":
                    armasjugador1 = armasjugador1 + 1
                    corredor[posicionjugador1] = "nada"
                    print("recoge el arma")
                if corredor[posicionjugador1] == "vivere" and estado == "hambre":
                    viveresjugador1 = viveresjugador1 + 1
                    corredor[posicionjugador1] = "nada"
                    print("recoge el vivere")
                if corredor[posicionjugador1] == "tesoro" and estado == "super-heroe":
                    tesorosjugador1 = tesorosjugador1 + 1
                    corredor[posicionjugador1] = "nada"
                    print("recoge el tesoro")
        else:
            print("el jugador no se mueve")
        print("la nueva posicion es", posicionjugador1)
    if contador % 2 == 0:
        print("le corresponde al jugador 2")
        print("el resultado del dado es", dado)
        print("su estado es", estado)
        if posicionjugador2 + dado < 51:
            posicionjugador2 = posicionjugador2 + dado
            if dueño[posicionjugador2] == 1:
                if tesorosjugador2 > 0:
                    pregunta = input("casilla visitada, escriba 1 para dar un tesoro o 2 para retroceder ")
                else:
                    pregunta = "2"
                if pregunta == "1":
                    tesorosjugador2 = tesorosjugador2 - 1
                    print("dio un tesoro y avanza")
                else:
                    print("el jugador retrocede")
                    posicionjugador2 = posicionjugador2 - 10
                    if posicionjugador2 < 1:
                        posicionjugador2 = 1
            else:
                print("el jugador avanza")
                dueño[posicionjugador2] = 2
                print("en la casilla hay", corredor[posicionjugador2])
                if corredor[posicionjugador2] == "arma" and estado == "fortaleza":
                    armasjugador2 = armasjugador2 + 1
                    corredor[posicionjugador2] = "nada"
                    print("recoge el arma")
                if corredor[posicionjugador2] == "vivere" and estado == "hambre":
                    viveresjugador2 = viveresjugador2 + 1
                    corredor[posicionjugador2] = "nada"
                    print("recoge el vivere")
                if corredor[posicionjugador2] == "tesoro" and estado == "super-heroe":
                    tesorosjugador2 = tesorosjugador2 + 1
                    corredor[posicionjugador2] = "nada"
                    print("recoge el tesoro")
        else:
            print("el jugador no se mueve")
        print("la nueva posicion es", posicionjugador2)
    contador = contador + 1

riqueza1 = (armasjugador1 / 2 + 1) * 100 + 0.5 * viveresjugador1 + tesorosjugador1
riqueza2 = (armasjugador2 / 2 + 1) * 100 + 0.5 * viveresjugador2 + tesorosjugador2
print(" ")
print("la riqueza del jugador 1 es", riqueza1)
print("la riqueza del jugador 2 es", riqueza2)
if riqueza1 > riqueza2:
    print("el ganador es el jugador 1")
elif riqueza1 < riqueza2:
    print("el ganador es el jugador 2")
else:
    print("no hay ganador tienen lo mismo")
