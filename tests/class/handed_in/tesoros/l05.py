import random as rd

def asignarPosicionElementos():
  casillas=list(range(2,51))
  rd.shuffle(casillas)
  return [casillas[0:8],casillas[8:16],casillas[16:24]]

def LanzarDado():
  return rd.randrange(1,7)

def generarEstado():
  return rd.choice([-1,-2,-3])

def mostrarElemento(posicion,coleccion):
  nombres=['arma','viveres','tesoro']
  texto='nada'
  for i in range(3):
    if posicion in coleccion[i]:
      texto=nombres[i]
  print('objeto en el piso:',texto)

def recogerElemento(estado,posicion,coleccion):
  for i in range(3):
    if posicion in coleccion[i] and estado==-(i+1):
      coleccion[i].remove(posicion)
      return i+1
  return 0

def mostrarMensaje(jugador):
  print('jugador %d: posicion %d, estado %s'%(jugador+1,pos[jugador],['superheroe','hambre','fortaleza'][est[jugador]]))

def calcularRiqueza(armas,viveres,tesoros):
  return (armas/2+1)*100+viveres*0.5+tesoros

pos=[1,1]
est=[0,0]
inv=[[0,0,0],[0,0,0]]
camino=[[],[]]
col=asignarPosicionElementos()
n=0
while pos[0]<50 and pos[1]<50:
  j=n%2
  n+=1
  d=LanzarDado()
  print('\nturno #%d - juega el jugador %d'%(n,j+1))
  print('dado =',d)
  pos[j]+=d
  est[j]=generarEstado()
  if pos[j] in camino[1-j]:
    if inv[j][2]>0 and input('casilla visitada, usar un tesoro? [s/n] ').lower()=='s':
      inv[j][2]-=1
      print('avanza y pierde un tesoro')
    else:
      pos[j]=max(pos[j]-10,1)
      print('retrocede')
    mostrarMensaje(j)
  else:
    print('avanza')
    mostrarMensaje(j)
    mostrarElemento(pos[j],col)
    x=recogerElemento(est[j],pos[j],col)
    if x>0:
      inv[j][x-1]+=1
      print('recogido! inventario (armas,viveres,tesoros):',inv[j])
  camino[j].append(pos[j])

print('\nse acabo el juego')
r=[calcularRiqueza(i[0],i[1],i[2]) for i in inv]
print('riqueza jugador 1 =',r[0])
print('riqueza jugador 2 =',r[1])
if r[0]>r[1]:
  print('gana el jugador 1')
elif r[0]<r[1]:
  print('gana el jugador 2')
else:
  print('nadie gana, es empate')
