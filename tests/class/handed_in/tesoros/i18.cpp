//Programa: acumula tesoros
//Materia: Fundamentos de programacion
#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;

int posicion[3], estado[3], armas[3], viveres[3], tesoros[3];
bool visito[3][51];

void asignarPosicionElementos(int coleccion[][8])
{
   int tablero[51]={0};
   for(int f=0;f<3;f++)
   {
      for(int c=0;c<8;c++)
      {
         int n=2+rand()%49;
         while(tablero[n]!=0) n=2+rand()%49;
         tablero[n]=1;
         coleccion[f][c]=n;
      }
   }
}
int LanzarDado()
{
   return 1+rand()%(7-1);
}
int generarEstado()
{
   return -3+rand()%3;
}
void mostrarElemento(int p,int coleccion[][8])
{
   for(int c=0;c<8;c++)
   {
      if(p==coleccion[0][c]) cout<<"   Se encontro con un arma"<<endl;
      if(p==coleccion[1][c]) cout<<"   Se encontro con viveres"<<endl;
      if(p==coleccion[2][c]) cout<<"   Se encontro con un tesoro"<<endl;
   }
}
int recogerElemento(int e,int p,int coleccion[][8])
{
   int tipo=0;
   for(int c=0;c<8;c++)
   {
      if(e==-1 && p==coleccion[0][c]) {tipo=1; coleccion[0][c]=0;}
      if(e==-2 && p==coleccion[1][c]) {tipo=2; coleccion[1][c]=0;}
      if(e==-3 && p==coleccion[2][c]) {tipo=3; coleccion[2][c]=0;}
   }
   return tipo;
}
void mostrarMensaje(int j)
{
   cout<<"   El jugador "<<j<<" esta en la posicion "<<posicion[j]<<" en estado de ";
   if(estado[j]==-1) cout<<"fortaleza"<<endl;
   if(estado[j]==-2) cout<<"hambre"<<endl;
   if(estado[j]==-3) cout<<"super heroe"<<endl;
}
double calcularRiqueza(double a,double v,double t)
{
   return ((a/2)+1)*100+0.5*v+t;
}
void mover(int j,int contrario,int pasos,int coleccion[][8])
{
   int p=posicion[j]+pasos;
   estado[j]=generarEstado();
   if(p>50)
   {
      cout<<"   No avanza"<<endl;
   }
   else if(visito[contrario][p]==false)
   {
      cout<<"   Avanza"<<endl;
      posicion[j]=p;
      visito[j][p]=true;
      mostrarElemento(p,coleccion);
      int tipo=recogerElemento(estado[j],p,coleccion);
      if(tipo==1) armas[j]++;
      if(tipo==2) viveres[j]++;
      if(tipo==3) tesoros[j]++;
      if(tipo!=0) cout<<"   Y lo pudo recoger"<<endl;
   }
   else if(tesoros[j]>0)
   {
      cout<<"   Sacrifica un tesoro para no retroceder"<<endl;
      tesoros[j]--;
      posicion[j]=p;
      visito[j][p]=true;
   }
   else
   {
      cout<<"   Retrocede"<<endl;
      posicion[j]=p-10;
      if(posicion[j]<1) posicion[j]=1;
   }
   mostrarMensaje(j);
}
int main()
{
   int coleccion[3][8],dado1,dado2;
   srand(time(NULL));
   asignarPosicionElementos(coleccion);
   posicion[1]=1;
   posicion[2]=1;
   do
   {
      dado1=LanzarDado();
      cout<<"Turno del jugador 1, su dado es "<<dado1<<endl;
      mover(1,2,dado1,coleccion);
      if(posicion[1]!=50)
      {
         dado2=LanzarDado();
         cout<<"Turno del jugador 2, su dado es "<<dado2<<endl;
         mover(2,1,dado1,coleccion);
      }
      cout<<endl;
   }while(posicion[1]!=50 && posicion[2]!=50);

   double riqueza1=calcularRiqueza(armas[1],viveres[1],tesoros[1]);
   double riqueza2=calcularRiqueza(armas[2],viveres[2],tesoros[2]);
   cout<<"La riqueza del jugador 1 es "<<riqueza1<<endl;
   cout<<"La riqueza del jugador 2 es "<<riqueza2<<endl;
   if(riqueza1>riqueza2) cout<<"Por lo tanto gana el jugador 1"<<endl;
   else if(riqueza1<riqueza2) cout<<"Por lo tanto gana el jugador 2"<<endl;
   else cout<<"Por lo tanto hay empate"<<endl;
   return 0;
}
