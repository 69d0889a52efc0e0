import random
NOMBRES=["nada","un arma","víveres","un tesoro"]
ESTADOS={-1:"fortaleza",-2:"hambre",-3:"súper-héroe"}
def asignarPosicionElementos():
    c=random.sample(range(2,51),24)
    return c[:8],c[8:16],c[16:]
def LanzarDado(): return random.randint(1,6)
def generarEstado(): return -random.randint(1,3)
def mostrarElemento(c,listas):
    e=next((i+1 for i in range(3) if c in listas[i]),0)
    print("En la casilla hay",NOMBRES[e]); return e
def recogerElemento(e,c,listas):
    if c in listas[-e-1]:
        listas[-e-1].remove(c); return -e
    return 0
def mostrarMensaje(j): print(j.nombre,"está en la",j.pos,"con",ESTADOS[j.estado])
def calcularRiqueza(a,v,t): return (a/2+1)*100+0.5*v+t
class Jugador:
    def __init__(s,n):
        s.n=n; s.nombre=["Aventurero 1","Aventurero 2"][n-1]; s.pos=1; s.bolsa=[0,0,0]; s.huellas={1}; s.estado=-1
L=asignarPosicionElementos(); print("Armas, víveres y tesoros:",*map(sorted,L))
a,b=yo,otro=Jugador(1),Jugador(2)
for _ in range(1000):
    input(f"{yo.nombre}, Enter para lanzar")
    d=LanzarDado(); c=yo.pos+d; el=rec=0
    if c>50: print("Sacas",d,"y pierdes la jugada")
    else:
        print("Sacas",d,"y avanzas")
        if c in otro.huellas:
            if yo.bolsa[2] and input("¿Pagas un tesoro? (s/n) ").lower().startswith("s"): yo.bolsa[2]-=1
            else: c=max(1,c-10); print("Retrocedes")
        yo.pos=c; yo.estado=generarEstado(); mostrarMensaje(yo); el=mostrarElemento(c,L)
        if c not in yo.huellas|otro.huellas: rec=recogerElemento(yo.estado,c,L)
        if rec: yo.bolsa[rec-1]+=1
        print("Recoges",NOMBRES[rec]); yo.huellas.add(c)
    print("@recreo",yo.n,d,yo.pos,yo.estado,el,rec,calcularRiqueza(*yo.bolsa))
    if yo.pos==50: print(yo.nombre,"llegó primero a la salida."); break
    yo,otro=otro,yo
a,b=sorted((a,b),key=lambda j:-calcularRiqueza(*j.bolsa))
x,y=calcularRiqueza(*a.bolsa),calcularRiqueza(*b.bolsa)
print(f"Tablas: los dos con {x}" if x==y else f"{a.nombre} vence a {b.nombre} por {x} contra {y}")
