import random
pos1=1;pos2=1
est1=0;est2=0
a1=0;v1=0;t1=0
a2=0;v2=0;t2=0
vis1=[];vis2=[]
def asignarPosicionElementos():
  l=[]
  while len(l)!=24:
    n=random.randint(2,50)
    if l.count(n)==0: l.append(n)
  return [l[0:8],l[8:16],l[16:24]]
def LanzarDado():
  return int(random.random()*6)+1
def generarEstado():
  return random.choice(["fortaleza","hambre","super-heroe"])
def mostrarElemento(posicion,coleccion):
  if posicion in coleccion[0]: print("ooh un ARMA")
  elif posicion in coleccion[1]: print("ooh VIVERES")
  elif posicion in coleccion[2]: print("ooh un TESORO")
  else: print("no hay nada :(")
def recogerElemento(estado,posicion,coleccion):
  if estado=="fortaleza" and posicion in coleccion[0]: return 1
  if estado=="hambre" and posicion in coleccion[1]: return 2
  if estado=="super-heroe" and posicion in coleccion[2]: return 3
  return 0
def mostrarMensaje(jugador):
  if jugador==1: print("J1 casilla",pos1,"estado",est1)
  else: print("J2 casilla",pos2,"estado",est2)
def calcularRiqueza(armas,viveres,tesoros):
  return ((armas/2)+1)*100+(0.5*viveres)+tesoros
col=asignarPosicionElementos()
while True:
  x=input("J1 escriba cualquier cosa para tirar: ")
  dado=LanzarDado();est1=generarEstado()
  print("salio el",dado)
  if pos1+dado<=50:
    pos1=pos1+dado
    if pos1 in vis2 and t1>0:
      t1=t1-1
      print("avanza pero pierde 1 tesoro")
    elif pos1 in vis2:
      print("retrocede 10 jaja")
      pos1=pos1-10
      if pos1<1: pos1=1
    else:
      print("avanza")
      if pos1 not in vis1:
        vis1.append(pos1)
        mostrarElemento(pos1,col)
        e=recogerElemento(est1,pos1,col)
        if e==1: a1+=1
        if e==2: v1+=1
        if e==3: t1+=1
  else: print("se paso, no vale")
  mostrarMensaje(1)
  if pos1==50: break
  x=input("J2 escriba cualquier cosa para tirar: ")
  dado=LanzarDado();est2=generarEstado()
  print("salio el",dado)
  if pos2+dado<=50:
    pos2=pos2+dado
    if pos2 in vis1 and t2>0:
      t2=t2-1
      print("avanza pero pierde 1 tesoro")
    elif pos2 in vis1:
      print("retrocede 10 jaja")
      pos2=pos2-10
      if pos2<1: pos2=1
    else:
      print("avanza")
      if pos2 not in vis2:
        vis2.append(pos2)
        mostrarElemento(pos2,col)
        e=recogerElemento(est2,pos2,col)
        if e==1: a2+=1
        if e==2: v2+=1
        if e==3: t2+=1
  else: print("se paso, no vale")
  mostrarMensaje(2)
  print("      arm viv tes")
  print("  J1 ",a1," ",v1," ",t1)
  print("  J2 ",a2," ",v2," ",t2)
  if pos2==50: break
r1=calcularRiqueza(a1,v1,t1);r2=calcularRiqueza(a2,v2,t2)
print("riquezas:",r1,"(J1) vs",r2,"(J2)")
if r1>r2: print("GANO J1!!!")
if r2>r1: print("GANO J2!!!")
if r1==r2: print("EMPATE!!!")
