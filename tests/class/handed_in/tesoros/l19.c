#include<stdio.h>
#include<stdlib.h>
#include<time.h>

struct ficha{ char nombre[40]; int casilla; int estado; int arm; int viv; int tes; };
int elementos[24]; //0-7 armas, 8-15 viveres, 16-23 tesoros

int *asignarPosicionElementos()
{
   int i,k,repetido;
   for(i=0;i<24;i++)
   {
      do
      {
         repetido=0;
         elementos[i]=2+rand()%49;
         for(k=0;k<i;k++)
            if(elementos[k]==elementos[i]) repetido=1;
      }while(repetido);
   }
   return elementos;
}
int LanzarDado()
{
   return(rand()%6+1);
}
int generarEstado()
{
   return((rand()%3+1)*(-1));
}
void mostrarElemento(int posicion,int *coleccion)
{
   int i;
   for(i=0;i<24;i++)
   {
      if(coleccion[i]==posicion && i<8) printf("Existe un arma en la casilla\n");
      if(coleccion[i]==posicion && i>=8 && i<16) printf("Existen viveres en la casilla\n");
      if(coleccion[i]==posicion && i>=16) printf("Existe un tesoro en la casilla\n");
   }
}
int recogerElemento(int estado,int posicion,int *coleccion)
{
   int i;
   for(i=0;i<24;i++)
   {
      if(coleccion[i]==posicion)
      {
         if(i<8 && estado==-1){ coleccion[i]=0; return(1); }
         if(i>=8 && i<16 && estado==-2){ coleccion[i]=0; return(2); }
         if(i>=16 && estado==-3){ coleccion[i]=0; return(3); }
      }
   }
   return(0);
}
void mostrarMensaje(struct ficha f)
{
   printf("%s se encuentra en la casilla %d, ",f.nombre,f.casilla);
   if(f.estado==-1) printf("estado fortaleza\n");
   if(f.estado==-2) printf("estado hambre\n");
   if(f.estado==-3) printf("estado super-heroe\n");
}
float calcularRiqueza(int armas,int viveres,int tesoros)
{
   return((armas/2.0+1)*100+0.5*viveres+tesoros);
}
int main()
{
   struct ficha f1={"",1,0,0,0,0},f2={"",1,0,0,0,0};
   int piso1[60]={0},piso2[60]={0};
   int dado1,dado2,sig,obj,*col,acabo=0;
   float total1,total2;
   srand(time(NULL));
   col=asignarPosicionElementos();
   printf("Jugador 1, escriba su nombre: ");
   scanf("%39s",f1.nombre);
   printf("Jugador 2, escriba su nombre: ");
   scanf("%39s",f2.nombre);
   while(!acabo)
   {
      dado1=LanzarDado();
      printf("\n<< Turno de %s >>\nValor del dado: %d\n",f1.nombre,dado1);
      sig=f1.casilla+dado1;
      if(sig>50)
      {
         printf("No puede moverse\n");
         mostrarMensaje(f1);
      }
      else
      {
         f1.estado=generarEstado();
         if(piso2[sig])
         {
            if(f1.tes>0){ f1.tes--; f1.casilla=sig; printf("Avanza, le cuesta un tesoro\n"); }
            else if(sig>10){ f1.casilla=sig-10; printf("Retrocede 10\n"); }
            else{ f1.casilla=1; printf("Retrocede hasta el inicio\n"); }
            mostrarMensaje(f1);
         }
         else
         {
            f1.casilla=sig;
            printf("Avanza\n");
            mostrarMensaje(f1);
            mostrarElemento(sig,col);
            obj=recogerElemento(f1.estado,sig,col);
            if(obj==1){ f1.arm++; printf("+1 arma\n"); }
            if(obj==2){ f1.viv++; printf("+1 viveres\n"); }
            if(obj==3){ f1.tes++; printf("+1 tesoro\n"); }
         }
         piso1[f1.casilla]=1;
      }
      if(f1.casilla==50) break;

      dado2=LanzarDado();
      printf("\n<< Turno de %s >>\nValor del dado: %d\n",f2.nombre,dado2);
      sig=f2.casilla+dado1;
      if(sig>50)
      {
         printf("No puede moverse\n");
         mostrarMensaje(f2);
      }
      else
      {
         f2.estado=generarEstado();
         if(piso1[sig])
         {
            if(f2.tes>0){ f2.tes--; f2.casilla=sig; printf("Avanza, le cuesta un tesoro\n"); }
            else if(sig>10){ f2.casilla=sig-10; printf("Retrocede 10\n"); }
            else{ f2.casilla=1; printf("Retrocede hasta el inicio\n"); }
            mostrarMensaje(f2);
         }
         else
         {
            f2.casilla=sig;
            printf("Avanza\n");
            mostrarMensaje(f2);
            mostrarElemento(sig,col);
            obj=recogerElemento(f2.estado,sig,col);
            if(obj==1){ f2.arm++; printf("+1 arma\n"); }
            if(obj==2){ f2.viv++; printf("+1 viveres\n"); }
            if(obj==3){ f2.tes++; printf("+1 tesoro\n"); }
         }
         piso2[f2.casilla]=1;
      }
      if(f2.casilla==50) acabo=1;
   }
   total1=calcularRiqueza(f1.arm,f1.viv,f1.tes);
   total2=calcularRiqueza(f2.arm,f2.viv,f2.tes);
   printf("\nJUEGO TERMINADO\n%s tiene %.1f de riqueza\n%s tiene %.1f de riqueza\n",f1.nombre,total1,f2.nombre,total2);
   if(total1>total2) printf("%s es el ganador\n",f1.nombre);
   else if(total2>total1) printf("%s es el ganador\n",f2.nombre);
   else printf("Es un empate\n");
   return 0;
}
