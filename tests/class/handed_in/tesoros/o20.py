import random
def asignarPosicionElementos():
  A=random.sample(range(2,51),8)
  V=[]
  T=[]
  while len(V)<8:
    z=random.randint(2,50)
    if not(z in A+V):
      V=V+[z]
  while len(T)<8:
    z=random.randint(2,50)
    if not(z in A+V+T):
      T=T+[z]
  return (A,V,T)
def LanzarDado():
  return random.randint(1,6)
def generarEstado():
  return random.randint(-3,-1)
def mostrarElemento(posicion,coleccion):
  A,V,T=coleccion
  if posicion in A: print("* casilla con arma")
  elif posicion in V: print("* casilla con viveres")
  elif posicion in T: print("* casilla con tesoro")
  else: print("* casilla vacia")
def recogerElemento(estado,posicion,coleccion):
  A,V,T=coleccion
  if posicion in A and estado==-1:
    A.remove(posicion)
    print("* toma el arma")
    return 1
  elif posicion in V and estado==-2:
    V.remove(posicion)
    print("* toma los viveres")
    return 2
  elif posicion in T and estado==-3:
    T.remove(posicion)
    print("* toma el tesoro")
    return 3
  else:
    return 0
def mostrarMensaje(jugador):
  e="super heroe"
  if jugador[5]==-1: e="fortaleza"
  if jugador[5]==-2: e="hambre"
  print("* "+jugador[0]+" va en la posicion "+str(jugador[4])+" ("+e+")")
def calcularRiqueza(armas,viveres,tesoros):
  return (armas/2+1)*100+0.5*viveres+tesoros

j1=[input("Como se llama el primer jugador? "),0,0,0,1,0,[]]
j2=[input("Como se llama el segundo jugador? "),0,0,0,1,0,[]]
C=asignarPosicionElementos()
cont=0
bandera=True
while bandera==True:
  if cont%2==0:
    x=j1
    y=j2
  else:
    x=j2
    y=j1
  d=LanzarDado()
  x[5]=generarEstado()
  print("Es el turno de "+x[0]+", el dado cayo en "+str(d))
  if x[4]+d<=50:
    x[4]=x[4]+d
    if x[4] in y[6] and x[3]>0:
      x[3]=x[3]-1
      print("* avanza pero le cuesta un tesoro")
    elif x[4] in y[6]:
      print("* retrocede")
      x[4]=x[4]-10
      if x[4]<1: x[4]=1
    else:
      print("* avanza")
      x[6].append(x[4])
      mostrarElemento(x[4],C)
      q=recogerElemento(x[5],x[4],C)
      if q!=0: x[q]=x[q]+1
  else:
    print("* no avanza")
  mostrarMensaje(x)
  if x[4]==50: bandera=False
  cont=cont+1
print(x[0]+" llego a la meta, termino el juego")
R1=calcularRiqueza(j1[1],j1[2],j1[3])
R2=calcularRiqueza(j2[1],j2[2],j2[3])
print("La riqueza de "+j1[0]+" es "+R1)
print("La riqueza de "+j2[0]+" es "+R2)
if R1>R2: print("Gana "+j1[0])
elif R2>R1: print("Gana "+j2[0])
else: print("Empate")
