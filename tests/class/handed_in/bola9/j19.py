import random
import time
import os
import msvcrt

#variables del juego
bolas=[]
arreglo_a=[]
arreglo_b=[]
noentro_a=0
noentro_b=0
turno=1
troneras=[[1,1],[2,1],[1,2],[34,1],[35,1],[36,1],[70,1],[69,1],[70,2],
          [1,20],[2,20],[1,19],[34,20],[35,20],[36,20],[70,20],[69,20],[70,19]]

def crear():
    global bolas
    for n in range(1,10):
        seguir=True
        while seguir==True:
            x=random.randint(3,68)
            y=random.randint(2,19)
            seguir=False
            for b in bolas:
                if b["x"]==x and b["y"]==y:
                    seguir=True
        bolas.append({"n":n,"x":x,"y":y})

def pintar():
    m=[]
    m.append(list("#"*72))
    for i in range(20):
        m.append(list("#"+" "*70+"#"))
    m.append(list("#"*72))
    for t in troneras:
        m[t[1]][t[0]]=chr(9608)
    for b in bolas[::-1]:
        m[b["y"]][b["x"]]=str(b["n"])
    os.system("cls")
    print("\n".join(["".join(f) for f in m]))
    print("TURNO -> JUGADOR",turno,"      bolas de J1:",len(arreglo_a),"  bolas de J2:",len(arreglo_b))

def camino(x,y,i,j):
    #calculo primero todo el recorrido
    lista=[]
    r=0
    while True:
        if x+i>70:
            i=-1
            r=r+1
        if x+i<1:
            i=1
            r=r+1
        if y+j>20:
            j=-1
            r=r+1
        if y+j<1:
            j=1
            r=r+1
        if r>3:
            return lista
        x=x+i
        y=y+j
        lista.append([x,y])
        if [x,y] in troneras:
            return lista

def jugar():
    global turno,noentro_a,noentro_b
    crear()
    while bolas!=[]:
        pintar()
        print("a donde vas a tirar la bola",bolas[0]["n"],"?? usa las flechas")
        t=msvcrt.getch()
        if t==b'\xe0' or t==b'\x00':
            t=msvcrt.getch()
        if t==b'H':
            pasos=camino(bolas[0]["x"],bolas[0]["y"],1,-1)
        elif t==b'P':
            pasos=camino(bolas[0]["x"],bolas[0]["y"],-1,1)
        elif t==b'K':
            pasos=camino(bolas[0]["x"],bolas[0]["y"],-1,-1)
        elif t==b'M':
            pasos=camino(bolas[0]["x"],bolas[0]["y"],1,1)
        else:
            continue
        for p in pasos:
            bolas[0]["x"]=p[0]
            bolas[0]["y"]=p[1]
            pintar()
            time.sleep(0.02)
        if pasos[-1] in troneras:
            print("siii entro!!")
            if turno==1:
                arreglo_a.append(bolas[0])
            else:
                arreglo_b.append(bolas[0])
            del bolas[0]
        else:
            print("casi... sera para la proxima")
            if turno==1:
                noentro_a=noentro_a+1
            else:
                noentro_b=noentro_b+1
        time.sleep(0.5)
        turno=3-turno
    os.system("cls")
    print("asi quedaron:")
    print("JUGADOR 1")
    print("   bolas entronadas:",len(arreglo_a))
    print("   bolas no entronadas:",noentro_a)
    print("JUGADOR 2")
    print("   bolas entronadas:",len(arreglo_b))
    print("   bolas no entronadas:",noentro_b)
    if len(arreglo_a)>len(arreglo_b):
        print("EL JUGADOR 1 ES EL GANADOR")
    if len(arreglo_b)>len(arreglo_a):
        print("EL JUGADOR 2 ES EL GANADOR")

while True:
    print("MENU PRINCIPAL")
    print("1 - nueva partida")
    print("2 - como se juega")
    print("3 - salir")
    op=input("que quieres hacer: ")
    if op=="1":
        jugar()
        input("enter para cerrar")
        break
    elif op=="2":
        print("tiras con las flechas y la bola va en diagonal, gana el que mete mas")
    elif op=="3":
        break
    else:
        print("esa opcion no exite")
