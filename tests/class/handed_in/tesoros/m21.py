#programa del corredor
#el jugador es una lista: numero, posicion, estado, armas, viveres, tesoros
import random

def asignarPosicionElementos():
  corredor = [1]*8 + [2]*8 + [3]*8 + [0]*25
  random.shuffle(corredor)
  resultado = [[],[],[]]
  for i in range(0,49):
    if corredor[i] != 0:
      resultado[corredor[i]-1].append(i+2)  #+2 para que empiece en la 2
  return resultado

def LanzarDado():
  return random.randrange(6)+1

def generarEstado():
  return random.randrange(-3,0)

def mostrarElemento(posicion,coleccion):
  if coleccion[0].count(posicion) > 0:
    print("Tipo de elemento: armas (1)")
  elif coleccion[1].count(posicion) > 0:
    print("Tipo de elemento: víveres (2)")
  elif coleccion[2].count(posicion) > 0:
    print("Tipo de elemento: tesoros (3)")
  else:
    print("Tipo de elemento: ninguno")

def recogerElemento(estado,posicion,coleccion):
  if coleccion[estado*-1-1].count(posicion) > 0:
    return estado*-1
  else:
    return 0

def mostrarMensaje(jugador):
  if jugador[2] == -1:
    print("Estado: fortaleza (-1)")
  if jugador[2] == -2:
    print("Estado: hambre (-2)")
  if jugador[2] == -3:
    print("Estado: súper-héroe (-3)")
  print("Nueva posición:",jugador[1])

def calcularRiqueza(armas,viveres,tesoros):
  return ((armas/2)+1)*100+(viveres*0.5)+tesoros

otra = "S"
while otra == "S":
  uno = [1,1,-1,0,0,0]
  dos = [2,1,-1,0,0,0]
  pisada = {}
  elementos = asignarPosicionElementos()
  print("Posiciones de armas:",elementos[0])
  print("Posiciones de víveres:",elementos[1])
  print("Posiciones de tesoros:",elementos[2])
  #se sortea quien empieza
  if random.random() < 0.5:
    j = uno
  else:
    j = dos
  while uno[1] != 50 and dos[1] != 50:
    print()
    print("Turno: jugador",j[0])
    dado = LanzarDado()
    print("Dado:",dado)
    if j[1]+dado > 50:
      print("Movimiento: ninguno, debe caer justo en la meta")
    else:
      j[1] = j[1]+dado
      j[2] = generarEstado()
      if j[1] not in pisada:
        pisada[j[1]] = j[0]
        print("Movimiento: avanza")
        mostrarElemento(j[1],elementos)
        n = recogerElemento(j[2],j[1],elementos)
        if n != 0:
          j[n+2] = j[n+2]+1
          print("Recogió el elemento",n)
      elif pisada[j[1]] == j[0]:
        print("Movimiento: avanza")
      else:
        cambio = "N"
        if j[5] > 0:
          cambio = input("Cayó donde estuvo el otro. ¿Cambia un tesoro por quedarse? S/N: ").upper()
        if cambio == "S":
          j[5] = j[5]-1
          print("Movimiento: avanza (con un tesoro menos)")
        else:
          j[1] = j[1]-10
          if j[1] < 1:
            j[1] = 1
          print("Movimiento: retrocede")
    mostrarMensaje(j)
    print("Inventario: armas",j[3],"víveres",j[4],"tesoros",j[5])
    if j[0] == 1:
      j = dos
    else:
      j = uno
  print()
  print("Riqueza del jugador 1:",calcularRiqueza(uno[3],uno[4],uno[5]))
  print("Riqueza del jugador 2:",calcularRiqueza(dos[3],dos[4],dos[5]))
  if calcularRiqueza(uno[3],uno[4],uno[5]) > calcularRiqueza(dos[3],dos[4],dos[5]):
    print("El jugador 1 es el ganador")
  elif calcularRiqueza(uno[3],uno[4],uno[5]) < calcularRiqueza(dos[3],dos[4],dos[5]):
    print("El jugador 2 es el ganador")
  else:
    print("Los dos empatan")
  otra = input("¿Volver a jugar? S/N: ").upper()
