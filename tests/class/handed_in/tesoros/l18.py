import random
print("Juego: ACUMULA TESOROS")
print("Los dos jugadores empiezan en la casilla 1")

def LanzarDado():
    return random.randint(1,6)

def generarEstado():
    return random.choice(["fortaleza","hambre","superheroe"])

tablero=["nada"]*51
c=0
while c<8:
    k=random.randint(2,50)
    if tablero[k]=="nada":
        tablero[k]="arma"
        c=c+1
c=0
while c<8:
    k=random.randint(2,50)
    if tablero[k]=="nada":
        tablero[k]="viveres"
        c=c+1
c=0
while c<8:
    k=random.randint(2,50)
    if tablero[k]=="nada":
        tablero[k]="tesoro"
        c=c+1

posA=1
posB=1
arA=0
arB=0
viA=0
viB=0
teA=0
teB=0
listaA=[]
listaB=[]
while posA!=50 and posB!=50:
    print("....................")
    d=LanzarDado()
    print("Tira el jugador 1 y le sale",d)
    if posA+d>50:
        print("no avanza, continua en la casilla",posA)
    else:
        posA=posA+d
        es=generarEstado()
        if posA in listaB:
            if teA>0:
                teA=teA-1
                print("casilla visitada, da un tesoro y avanza a la casilla",posA)
            else:
                posA=posA-10
                if posA<1:
                    posA=1
                print("casilla visitada, retrocede a la casilla",posA)
            print("estado:",es)
        else:
            print("avanza a la casilla",posA)
            print("estado:",es,"/ en la casilla hay:",tablero[posA])
            if es=="fortaleza" and tablero[posA]=="arma":
                arA=arA+1
                tablero[posA]="nada"
                print("coge el arma")
            if es=="hambre" and tablero[posA]=="viveres":
                viA=viA+1
                tablero[posA]="nada"
                print("coge los viveres")
            if es=="superheroe" and tablero[posA]=="tesoro":
                teA=teA+1
                tablero[posA]="nada"
                print("coge el tesoro")
        listaA.append(posA)
    if posA==50:
        break
    print("....................")
    d=LanzarDado()
    print("Tira el jugador 2 y le sale",d)
    if posB+d>50:
        print("no avanza, continua en la casilla",posB)
    else:
        posB=posB+d
        es=generarEstado()
        if posB in listaA:
            if teB>0:
                teB=teB-1
                print("casilla visitada, da un tesoro y avanza a la casilla",posB)
            else:
                posB=posB-10
                if posB<1:
                    posB=1
                print("casilla visitada, retrocede a la casilla",posB)
            print("estado:",es)
        else:
            print("avanza a la casilla",posB)
            print("estado:",es,"/ en la casilla hay:",tablero[posB])
            if es=="fortaleza" and tablero[posB]=="arma":
                arB=arB+1
                tablero[posB]="nada"
                print("coge el arma")
            if es=="hambre" and tablero[posB]=="viveres":
                viB=viB+1
                tablero[posB]="nada"
                print("coge los viveres")
            if es=="superheroe" and tablero[posB]=="tesoro":
                teB=teB+1
                tablero[posB]="nada"
                print("coge el tesoro")
        listaB.append(posB)

print("....................")
print("Riqueza del jugador 1:",(arA/2+1)*100+0.5*viA+teA)
print("Riqueza del jugador 2:",(arB/2+1)*100+0.5*viB+teB)
if posA==50:
    print("Ha ganado el jugador 1")
else:
    print("Ha ganado el jugador 2")
