import random as rd
import time

def asignarPosicionElementos():
  l=rd.sample(range(2,51),24)
  return l[16:],l[8:16],l[:8]

def LanzarDado():
  return rd.randrange(1,6)

def generarEstado():
  return rd.choice((-1,-2,-3))

def recogerElemento(e,c,L):
  if c in L[abs(e)-1]:
    L[abs(e)-1].remove(c)
    return abs(e)
  return 0

def mostrarMensaje(j):
  print("jugador",j,"estado",est[j],"casilla",pos[j])

def calcularRiqueza(a,v,t):
  return ((a/2)+1)*100+(0.5*v)+t

print("Hola!! Esto es Acumula-Tesoros, que gane el mejor")
time.sleep(0.5)
L=asignarPosicionElementos()
print("armas, viveres y tesoros:",L)
pos=[None,1,1]
est=[None,-1,-1]
vis=[None,[1],[1]]
inv=[None,[0,0,0],[0,0,0]]
j=2
n=0
while pos[j]!=50 and n<1000:
  n+=1
  j=1 if j==2 else 2
  d=LanzarDado()
  c=pos[j]+d
  e=0
  r=0
  print(f"Atentos, el jugador {j} agita el dado y... {d}!")
  if c>50:
    print("uff se pasó, se queda donde estaba")
  else:
    if c in vis[3-j]:
      if inv[j][2]>0 and input("pagar tesoro? s/n ")=="s":
        inv[j][2]-=1
      else:
        print("qué mala suerte, a retroceder")
        c-=10
        if c<1: c=1
    pos[j]=c
    est[j]=generarEstado()
    for k in range(3):
      if c in L[k]: e=k+1
    print(f"cae en la {c} con estado {est[j]} y encuentra",["nada","un arma","víveres","un tesoro"][e])
    if c not in vis[1] and c not in vis[2]:
      r=recogerElemento(est[j],c,L)
    if r:
      inv[j][r-1]+=1
      print("y se lo gana!")
    vis[j].append(c)
  print("@recreo",j,d,pos[j],est[j],e,r,calcularRiqueza(*inv[j]))

print("riquezas:",calcularRiqueza(*inv[1]),"y",calcularRiqueza(*inv[2]))
print(f"Señoras y señores, ganó el jugador {j}")
print("@recreo ganador",j)
