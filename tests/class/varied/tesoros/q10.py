import random
def asignarPosicionElementos():
    x=random.sample(range(2,51),24)
    return x[:8],x[8:16],x[16:]
def LanzarDado():
    return random.randrange(1,6)
def generarEstado():
    return random.randint(1,3)*-1
def mostrarElemento(c,l):
    for i in range(3):
        if c in l[i]:
            print("hay",["arma","viveres","tesoro"][i]); return i+1
    return 0
def recogerElemento(e,c,l):
    if c in l[abs(e)-1]:
        l[abs(e)-1].remove(c); return abs(e)
    return 0
def mostrarMensaje(j):
    print("jugador",j,"casilla",p1 if j==1 else p2,"estado",e)
def calcularRiqueza(a,v,t):
    return (a//2+1)*100+0.5*v+t
l=asignarPosicionElementos(); p1=p2=1; v1=[1]; v2=[1]; b1=[0]*4; b2=[0]*4; e=-1
for ronda in range(500):
    d=LanzarDado(); h=r=0
    if p1+d<=50:
        p1+=d
        if p1 in v2:
            if b1[3]>0 and input("pagas un tesoro? s/n ")=="s": b1[3]-=1
            else: p1=max(1,p1-10)
        e=generarEstado(); mostrarMensaje(1); h=mostrarElemento(p1,l)
        if p1 not in v1+v2: r=recogerElemento(e,p1,l)
        b1[r]+=1; v1.append(p1)
    print("@recreo",1,d,p1,e,h,r,calcularRiqueza(*b1[1:]))
    if p1==50: break
    d=LanzarDado(); h=r=0
    if p2+d<=50:
        p2+=d
        if p2 in v1:
            if b2[3]>0 and input("pagas un tesoro? s/n ")=="s": b2[3]-=1
            else: p2=max(1,p2-10)
        e=generarEstado(); mostrarMensaje(2); h=mostrarElemento(p2,l)
        if p2 not in v1+v2: r=recogerElemento(e,p2,l)
        b2[r]+=1; v2.append(p2)
    print("@recreo",2,d,p2,e,h,r,calcularRiqueza(*b2[1:]))
    if p2==50: break
r1=calcularRiqueza(*b1[1:]); r2=calcularRiqueza(*b2[1:])
if r1>r2: print("gana jugador 1 con",r1,"y el jugador 2 tiene",r2)
elif r2>r1: print("gana jugador 2 con",r2,"y el jugador 1 tiene",r1)
else: print("empate a",r1)
