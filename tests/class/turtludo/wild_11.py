from random import randint
print("*****************")
print("*   TURTLUDO    *")
print("*****************")
print("1) Jugar")
print("2) Instrucciones")
print("3) Salir")
op=input("Opcion: ")
while op!="3":
    if op=="2":
        print("Tire con l y llegue justo al paso 62")
    if op=="1":
        jug=int(input("Numero de jugadores (2 a 4): "))
        if jug<2 or jug>4:
            print("Numero invalido")
            jug=int(input("Numero de jugadores (2 a 4): "))
        col=["rojo","azul","amarillo","verde"]
        ini=[0,28,14,42]
        p=[0,0,0,0]
        t=0
        sigue=True
        while sigue==True:
            for i in range(4):
                if i<jug:
                    print("_"*p[i]+str(i+1)+"_"*(62-p[i]))
            x=""
            while x!="l":
                x=input("Tira el "+col[t]+": ")
            d=randint(1,6)
            if p[t]+d<=62:
                p[t]=p[t]+d
            else:
                sobra=p[t]+d-62
                p[t]=62-sobra
            for i in range(4):
                if i!=t and p[i]>0 and p[i]<57 and p[t]<57:
                    if (p[i]+ini[i])%56==(p[t]+ini[t])%56:
                        p[i]=0
                        print("comido el",col[i])
            print("@recreo "+str(t+1)+" "+str(d)+" "+str(p[t]))
            if p[t]==62:
                sigue=False
                print("gano el jugador",t+1,col[t])
                print("@recreo winner "+str(t+1))
            elif d!=6:
                t=t+1
                if t>=jug or t==4:
                    t=0
    print("1) Jugar")
    print("2) Instrucciones")
    print("3) Salir")
    op=input("Opcion: ")
