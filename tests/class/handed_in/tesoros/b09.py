import random as rd
def asignarPosicionElementos():
    x=rd.sample(range(2,51),24)
    return [x[0::3],x[1::3],x[2::3]]
def LanzarDado():
    return rd.randint(1,6)
def generarEstado():
    return rd.choice(["fortaleza","hambre","superheroe"])
def mostrarElemento(posicion,coleccion):
    for l,n in zip(coleccion,["ARMA","VIVERES","TESORO"]):
        if posicion in l: print("ojo hay",n)
def recogerElemento(estado,posicion,coleccion):
    i=["fortaleza","hambre","superheroe"].index(estado)
    if posicion in coleccion[i]:
        coleccion[i].remove(posicion)
        print("lo agarraste!!")
        return i+1
    return 0
def mostrarMensaje(jugador):
    if jugador==1: print("J1 posicion",p1,"estado",e1,"| armas",a1,"viveres",v1,"tesoros",t1)
    else: print("J2 posicion",p2,"estado",e2,"| armas",a2,"viveres",v2,"tesoros",t2)
def calcularRiqueza(a,v,t):
    return ((a/2)+1)*100+(0.5*v)+t
c=asignarPosicionElementos()
p1=p2=1
a1=v1=t1=a2=v2=t2=0
vis1=[]
vis2=[]
while p1!=50 and p2!=50:
    input("\n>>>>> J1 tira")
    d=LanzarDado()
    e1=generarEstado()
    print("dado =",d)
    if p1+d>50: print("te pasaste")
    else:
        p1+=d
        if p1 in vis2:
            if t1>0:
                t1-=1
                print("avanzas pero pierdes un tesoro")
            else:
                p1=max(1,p1-10)
                print("retrocedes :(")
        else:
            print("avanzas")
            vis1.append(p1)
            mostrarElemento(p1,c)
            r=recogerElemento(e1,p1,c)
            if r==1: a1+=1
            if r==2: v1+=1
            if r==3: t1+=1
    mostrarMensaje(1)
    if p1==50: break
    input("\n>>>>> J2 tira")
    d=LanzarDado()
    e2=generarEstado()
    print("dado =",d)
    if p2+d>50: print("te pasaste")
    else:
        p2+=d
        if p2 in vis2:
            if t2>0:
                t2-=1
                print("avanzas pero pierdes un tesoro")
            else:
                p2=max(1,p2-10)
                print("retrocedes :(")
        else:
            print("avanzas")
            vis2.append(p2)
            mostrarElemento(p2,c)
            r=recogerElemento(e2,p2,c)
            if r==1: a2+=1
            if r==2: v2+=1
            if r==3: t2+=1
    mostrarMensaje(2)
r1=calcularRiqueza(a1,v1,t1)
r2=calcularRiqueza(a2,v2,t2)
print("riqueza J1",r1,"riqueza J2",r2)
if r1>r2: print("GANA J1")
elif r2>r1: print("GANA J2")
else: print("EMPATE")
