import random
#mi ludo :) Camila P.
print("~~~~~~~~~~ BIENVENIDOS AL LUDO ~~~~~~~~~~")
print("Para ganar hay que llegar justito a la casilla 62. Suerte a todos!")
otra = "si"
while otra == "si" or otra == "s" or otra == "sí":
    jugadores = input("Cuantos van a jugar? ")
    while jugadores != "2" and jugadores != "3" and jugadores != "4":
        jugadores = input("Nooo, tienen que ser 2, 3 o 4. Cuantos van a jugar? ")
    jugadores = int(jugadores)
    rojo = 0
    azul = 0
    amarillo = 0
    verde = 0
    turno = 1
    while turno != 0:
        print("_" * rojo + "R" + "_" * (62 - rojo))
        print("_" * azul + "Z" + "_" * (62 - azul))
        if jugadores >= 3:
            print("_" * amarillo + "A" + "_" * (62 - amarillo))
        if jugadores == 4:
            print("_" * verde + "V" + "_" * (62 - verde))
        if turno == 1:
            letra = input("Vamos rojo! aprieta la L ")
            if letra == "l" or letra == "L":
                dado = random.randint(1, 6)
                rojo = rojo + dado
                if rojo > 62:
                    print("casi ganas!! pero te pasaste")
                    rojo = 62 - (rojo - 62)
                print("te salio", dado, "y vas en la", rojo)
                if rojo <= 56 and azul >= 1 and azul <= 56 and (rojo + 0) % 56 == (azul + 28) % 56:
                    print("te comiste al azul, asi no va a ganar nunca")
                    azul = 0
                if rojo <= 56 and amarillo >= 1 and amarillo <= 56 and (rojo + 0) % 56 == (amarillo + 14) % 56:
                    print("te comiste al amarillo, asi no va a ganar nunca")
                    amarillo = 0
                if rojo <= 56 and verde >= 1 and verde <= 56 and (rojo + 0) % 56 == (verde + 42) % 56:
                    print("te comiste al verde, asi no va a ganar nunca")
                    verde = 0
                print("@recreo", 1, dado, rojo)
                if rojo == 62:
                    print("Tenemos campeón: el jugador 1, el rojo!!!")
                    turno = 0
                elif dado != 6:
                    turno = 2
        elif turno == 2:
            letra = input("Vamos azul! aprieta la L ")
            if letra == "l" or letra == "L":
                dado = random.randint(1, 6)
                azul = azul + dado
                if azul > 62:
                    print("casi ganas!! pero te pasaste")
                    azul = 62 - (azul - 62)
                print("te salio", dado, "y vas en la", azul)
                if azul <= 56 and rojo >= 1 and rojo <= 56 and (azul + 28) % 56 == (rojo + 0) % 56:
                    print("te comiste al rojo, asi no va a ganar nunca")
                    rojo = 0
                if azul <= 56 and amarillo >= 1 and amarillo <= 56 and (azul + 28) % 56 == (amarillo + 14) % 56:
                    print("te comiste al amarillo, asi no va a ganar nunca")
                    amarillo = 0
                if azul <= 56 and verde >= 1 and verde <= 56 and (azul + 28) % 56 == (verde + 42) % 56:
                    print("te comiste al verde, asi no va a ganar nunca")
                    verde = 0
                print("@recreo", 2, dado, azul)
                if azul == 62:
                    print("Tenemos campeón: el jugador 2, el azul!!!")
                    turno = 0
                elif dado != 6:
                    turno = 3
        elif turno == 3:
            letra = input("Vamos amarillo! aprieta la L ")
            if letra == "l" or letra == "L":
                dado = random.randint(1, 6)
                amarillo = amarillo + dado
                if amarillo > 62:
                    print("casi ganas!! pero te pasaste")
                    amarillo = 62 - (amarillo - 62)
                print("te salio", dado, "y vas en la", amarillo)
                if amarillo <= 56 and rojo >= 1 and rojo <= 56 and (amarillo + 14) % 56 == (rojo + 0) % 56:
                    print("te comiste al rojo, asi no va a ganar nunca")
                    rojo = 0
                if amarillo <= 56 and azul >= 1 and azul <= 56 and (amarillo + 14) % 56 == (azul + 28) % 56:
                    print("te comiste al azul, asi no va a ganar nunca")
                    azul = 0
                if amarillo <= 56 and verde >= 1 and verde <= 56 and (amarillo + 14) % 56 == (verde + 42) % 56:
                    print("te comiste al verde, asi no va a ganar nunca")
                    verde = 0
                print("@recreo", 3, dado, amarillo)
                if amarillo == 62:
                    print("Tenemos campeón: el jugador 3, el amarillo!!!")
                    turno = 0
                elif dado != 6:
                    turno = 4
        elif turno == 4:
            letra = input("Vamos verde! aprieta la L ")
            if letra == "l" or letra == "L":
                dado = random.randint(1, 6)
                verde = verde + dado
                if verde > 62:
                    print("casi ganas!! pero te pasaste")
                    verde = 62 - (verde - 62)
                print("te salio", dado, "y vas en la", verde)
                if verde <= 56 and rojo >= 1 and rojo <= 56 and (verde + 42) % 56 == (rojo + 0) % 56:
                    print("te comiste al rojo, asi no va a ganar nunca")
                    rojo = 0
                if verde <= 56 and azul >= 1 and azul <= 56 and (verde + 42) % 56 == (azul + 28) % 56:
                    print("te comiste al azul, asi no va a ganar nunca")
                    azul = 0
                if verde <= 56 and amarillo >= 1 and amarillo <= 56 and (verde + 42) % 56 == (amarillo + 14) % 56:
                    print("te comiste al amarillo, asi no va a ganar nunca")
                    amarillo = 0
                print("@recreo", 4, dado, verde)
                if verde == 62:
                    print("Tenemos campeón: el jugador 4, el verde!!!")
                    turno = 0
                elif dado != 6:
                    turno = 1
        if turno > jugadores:
            turno = 1
    otra = input("Quieren jugar otra vez? (Si/No) ").lower()
print("Chao, gracias por jugar")
